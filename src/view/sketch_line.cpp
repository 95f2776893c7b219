// A number line is drawn to scale, with the labels of spans above it and those of points below.
// A label that would touch another moves one row further out, or is dropped.

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "view/sketch.hpp"

namespace upsolve::view {
namespace {

constexpr std::int64_t kLineColumns = 88;
constexpr std::int64_t kMostColumnsAUnit = 6;

class LabelRows {
 public:
  /// Centres the label on a column, as far as the edges allow.
  void place(const std::string& label, std::size_t column) {
    if (label.empty()) return;
    const std::size_t start =
        std::min(column - std::min(column, label.size() / 2), kSketchColumns - label.size());
    for (std::string& row : rows_) {
      if (!row.empty() && row.size() >= start) continue;
      row.resize(start, ' ');
      row += label;
      return;
    }
    dropped_ = true;
  }

  /// The nearest to the line first.
  Sketch rows() const { return {rows_.begin(), std::ranges::find(rows_, "")}; }
  bool dropped() const { return dropped_; }

 private:
  Sketch rows_ = Sketch(3);
  bool dropped_ = false;
};

}  // namespace

Sketch sketch(const model::NumberLine& line, Pen& pen) {
  const std::int64_t extent = std::max<std::int64_t>(line.high - line.low, 1);
  // A whole number of columns to a unit, where that fits, makes equal gaps look equal.
  const std::int64_t length = extent > kLineColumns
                                  ? kLineColumns
                                  : extent * std::min(kLineColumns / extent, kMostColumnsAUnit);
  const auto column_of = [&](std::int64_t at) -> std::size_t {
    return (at - line.low) * length / extent;
  };

  std::vector<std::optional<model::RoleIndex>> roles(length + 1);
  LabelRows above;
  for (const model::Span& span : line.spans) {
    std::fill(roles.begin() + column_of(span.from), roles.begin() + column_of(span.to) + 1,
              span.role);
    above.place(span.label, (column_of(span.from) + column_of(span.to)) / 2);
  }
  LabelRows below;
  std::vector<bool> has_point(roles.size(), false);
  bool merged = false;
  for (const model::Point& point : line.points) {
    const std::size_t column = column_of(point.at);
    merged = merged || has_point[column];
    has_point[column] = true;
    roles[column] = point.role;
    below.place(point.label, column);
  }

  Sketch drawing = above.rows();
  std::ranges::reverse(drawing);
  std::string& axis = drawing.emplace_back();
  for (const auto& role : roles) axis += role ? pen.paint(*role, pen.glyphs(*role)) : " ";
  for (const std::string& row : below.rows()) drawing.push_back(row);
  if (merged) {
    drawing.push_back(
        fmt::format("(a character is about {} wide, and may stand for several points)",
                    (extent + length - 1) / length));
  }
  if (above.dropped() || below.dropped()) drawing.emplace_back("(some labels do not fit)");
  return drawing;
}

}  // namespace upsolve::view
