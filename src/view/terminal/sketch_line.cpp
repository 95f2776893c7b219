// A number line is drawn to scale, with the labels of spans above it and those of points below.
// A label that would touch another moves one row further out, or is dropped.

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "support/translation.hpp"
#include "view/terminal/sketch.hpp"
#include "view/text/columns.hpp"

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
        std::min(column - std::min(column, width(label) / 2), kSketchColumns - width(label));
    for (std::string& row : rows_) {
      if (!row.empty() && width(row) >= start) continue;
      row = padded(row, start).append(label);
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

/// What is drawn in each column.
using Track = std::vector<std::optional<model::RoleIndex>>;

std::string track_text(const Track& track, Pen& pen) {
  std::string text;
  for (const auto& role : track) text += role ? pen.paint(*role, pen.glyphs(*role)) : " ";
  return text;
}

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

  Track spans(length + 1);
  LabelRows above;
  for (const model::Span& span : line.spans) {
    std::fill(spans.begin() + column_of(span.from), spans.begin() + column_of(span.to), span.role);
    if (line.crowded && !span.highlighted) continue;
    above.place(span.label, (column_of(span.from) + column_of(span.to)) / 2);
  }
  Track points(length + 1);
  LabelRows below;
  bool crowded = false;
  for (const model::Point& point : line.points) {
    crowded = crowded || points[column_of(point.at)].has_value();
    points[column_of(point.at)] = point.role;
    if (line.crowded && point.at != line.low && point.at != line.high) continue;
    below.place(point.label, column_of(point.at));
  }

  Sketch drawing = above.rows();
  std::ranges::reverse(drawing);
  if (!crowded) {
    const auto point_or_span = [](auto point, auto span) { return point ? point : span; };
    std::ranges::transform(points, spans, points.begin(), point_or_span);
  } else if (!line.spans.empty()) {
    // The points would hide the spans, so those get a row of their own.
    drawing.push_back(track_text(spans, pen));
  }
  drawing.push_back(track_text(points, pen));
  for (const std::string& row : below.rows()) drawing.push_back(row);
  if (crowded) {
    drawing.push_back(tr("(a character is about {} wide, and may stand for several points)",
                         (extent + length - 1) / length));
  }
  if (above.dropped() || below.dropped()) drawing.emplace_back(tr("(some labels do not fit)"));
  return drawing;
}

}  // namespace upsolve::view
