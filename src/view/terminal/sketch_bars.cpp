// Upright bars stand on an axis of levels, with their labels beneath and a caret under the
// highlighted one. Markers run through the air between the bars, and are named at the right.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "support/translation.hpp"
#include "view/terminal/sketch.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

constexpr std::int64_t kMostBarRows = 12;
/// The rest of a line is for the axis and the names of markers.
constexpr std::size_t kBarColumns = 64;

template <class Number>
Number divided_up(Number amount, Number by) {
  return (amount + by - 1) / by;
}

bool has_highlight(const model::Bar& bar) {
  return std::ranges::any_of(bar.parts, &model::BarPart::highlighted);
}

/// The part that holds a level, counted from 1, or null above the bar.
const model::BarPart* part_at(const model::Bar& bar, std::int64_t level) {
  for (const model::BarPart& part : bar.parts) {
    if (level <= part.size) return &part;
    level -= part.size;
  }
  return nullptr;
}

/// One bar from each run of `run` bars: the highlighted one, else one in focus, else the first.
std::vector<std::size_t> bars_to_show(std::span<const model::Bar> bars, std::size_t run,
                                      const Pen& pen) {
  const auto in_focus = [&](const model::BarPart& part) {
    return pen.role(part.role).tone == model::Tone::focus;
  };
  const auto claim = [&](const model::Bar& bar) {
    return std::pair(has_highlight(bar), std::ranges::any_of(bar.parts, in_focus));
  };
  std::vector<std::size_t> shown;
  for (std::size_t first = 0; first < bars.size(); first += run) {
    const auto rivals = bars.subspan(first, std::min(run, bars.size() - first));
    shown.push_back(first + (std::ranges::max_element(rivals, {}, claim) - rivals.begin()));
  }
  return shown;
}

/// How upright bars are fitted into characters.
struct BarLayout {
  std::vector<std::size_t> shown;
  std::size_t thickness = 1;
  bool labelled = false;  ///< Labels fit, and so does a space between bars.
  std::int64_t levels_a_row = 1;
};

/// A row stands for the levels above `floor`. It shows each bar at the lowest of them, so that no
/// bar vanishes for being short.
std::string bar_row(const model::Bars& chart, const BarLayout& layout, std::int64_t floor,
                    Pen& pen) {
  std::vector<model::Marker> markers;
  for (const model::Marker& marker : chart.markers) {
    if (floor < marker.level && marker.level <= floor + layout.levels_a_row) {
      markers.push_back(marker);
    }
  }
  std::string row;
  for (const std::size_t bar : layout.shown) {
    const model::BarPart* part = part_at(chart.bars[bar], floor + 1);
    const auto marker = std::ranges::find_if(markers, [&](const model::Marker& line) {
      return line.first_bar <= bar && bar <= line.last_bar;
    });
    if (layout.labelled) row += ' ';
    if (part == nullptr && marker == markers.end()) {
      row.append(layout.thickness, ' ');
    } else {
      const model::RoleIndex role = part != nullptr ? part->role : marker->role;
      row += pen.paint(role, pen.glyphs(role, layout.thickness));
    }
  }
  for (const char* before = " < "; const model::Marker& marker : markers) {
    row += std::exchange(before, ", ") + pen.paint(marker.role, marker.label);
  }
  return row;
}

Sketch upright_bars(const model::Bars& chart, Pen& pen) {
  const std::size_t run = divided_up(chart.bars.size(), kBarColumns);
  std::size_t widest_label = 2;
  for (const model::Bar& bar : chart.bars) widest_label = std::max(widest_label, width(bar.label));
  const bool labelled = chart.bars.size() * (widest_label + 1) <= kBarColumns;
  const BarLayout layout{.shown = bars_to_show(chart.bars, run, pen),
                         .thickness = labelled ? widest_label : 1,
                         .labelled = labelled,
                         .levels_a_row = divided_up(chart.top, kMostBarRows)};

  Sketch drawing;
  const std::size_t axis_width = std::to_string(chart.top).size();
  for (std::int64_t row = divided_up(chart.top, layout.levels_a_row); row-- > 0;) {
    const std::int64_t floor = row * layout.levels_a_row;
    const std::int64_t ceiling = std::min(floor + layout.levels_a_row, chart.top);
    drawing.push_back(
        fmt::format("{:>{}} |{}", ceiling, axis_width, bar_row(chart, layout, floor, pen)));
  }

  const std::size_t pitch = layout.thickness + (labelled ? 1 : 0);
  std::string labels(axis_width + 2, ' ');
  std::string carets = labels;
  for (const std::size_t shown : layout.shown) {
    const model::Bar& bar = chart.bars[shown];
    labels += fmt::format("{:>{}}", bar.label, pitch);
    carets +=
        fmt::format("{:>{}}", std::string(has_highlight(bar) ? layout.thickness : 0, '^'), pitch);
  }
  if (labelled) drawing.push_back(labels);
  if (std::ranges::any_of(chart.bars, has_highlight)) drawing.push_back(carets);
  if (run > 1) drawing.push_back(tr("(only one bar in {} of the {})", run, chart.bars.size()));
  return drawing;
}

/// Gauges, each followed by the labels of its parts.
Sketch sideways_bars(const model::Bars& chart, Pen& pen) {
  std::size_t label_width = 0;
  for (const model::Bar& bar : chart.bars) label_width = std::max(label_width, width(bar.label));
  const std::int64_t length = std::min<std::int64_t>(chart.top, kBarColumns);

  Sketch drawing;
  for (const model::Bar& bar : chart.bars) {
    std::string gauge;
    std::vector<std::string> labels;
    std::int64_t level = 0;
    std::int64_t filled = 0;
    for (const model::BarPart& part : bar.parts) {
      level += part.size;
      const std::int64_t end = divided_up(level * length, chart.top);
      gauge += pen.paint(part.role, pen.glyphs(part.role, end - std::exchange(filled, end)));
      if (!part.label.empty()) labels.push_back(part.label);
    }
    gauge.append(length - filled, ' ');
    drawing.push_back(
        fmt::format("{} [{}] {}", padded(bar.label, label_width), gauge, fmt::join(labels, ", ")));
  }
  return drawing;
}

}  // namespace

Sketch sketch(const model::Bars& chart, Pen& pen) {
  if (chart.bars.empty()) return {};
  return chart.sideways ? sideways_bars(chart, pen) : upright_bars(chart, pen);
}

}  // namespace upsolve::view
