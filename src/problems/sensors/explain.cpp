// One interval over all the sensors, and then its widest gaps cut out one by one.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>

#include "problems/explaining.hpp"
#include "problems/folder.hpp"
#include "problems/sensors/problem.hpp"
#include "problems/sensors/steps.hpp"
#include "support/translation.hpp"

namespace upsolve::sensors {
namespace {

enum SensorsRole : model::RoleIndex { kSensorRole, kCoveredRole, kCutRole, kIntervalRole };

std::vector<model::Role> legend() {
  using enum model::Tone;
  return {{std::string(tr("sensor")), 'o', solid},
          {std::string(tr("covered gap")), '-', flow},
          {std::string(tr("cut gap")), 'x', bad},
          {std::string(tr("interval")), '=', good}};
}

/// With more spots than this, a mark for each gap would leave room for too few steps.
constexpr std::size_t kMostSpotsWithEveryGap = 100;

/// The sorted sensors, and which of the gaps between them are cut so far.
struct Cover {
  std::vector<int> sorted;
  std::vector<std::int64_t> gaps = gaps_between(sorted);
  std::vector<bool> cut = std::vector<bool>(gaps.size(), false);

  /// Cuts the leftmost covered gap of this width, and returns its position.
  std::size_t cut_gap(std::int64_t width) {
    std::size_t gap = 0;
    while (cut[gap] || gaps[gap] != width) ++gap;
    cut[gap] = true;
    return gap;
  }
};

model::NumberLine bare_line(std::span<const int> sorted) {
  model::NumberLine line{.low = sorted.front(), .high = sorted.back()};
  for (auto spot = sorted.begin(); spot != sorted.end();) {
    const auto next = std::upper_bound(spot, sorted.end(), *spot);
    const std::string times = next - spot > 1 ? fmt::format(" (x{})", next - spot) : "";
    line.points.push_back(
        {.role = kSensorRole, .at = *spot, .label = std::to_string(*spot) + times});
    spot = next;
  }
  line.crowded = line.points.size() > kMostSpotsWithEveryGap;
  return line;
}

model::Span span_between(SensorsRole role, std::int64_t from, std::int64_t to) {
  return {.role = role, .from = from, .to = to, .label = std::to_string(to - from)};
}

std::vector<model::Span> intervals_of(const Cover& cover) {
  std::vector<model::Span> intervals;
  std::size_t first = 0;
  for (std::size_t last = 0; last < cover.sorted.size(); ++last) {
    if (last < cover.gaps.size() && !cover.cut[last]) continue;
    intervals.push_back(span_between(kIntervalRole, cover.sorted[first], cover.sorted[last]));
    first = last + 1;
  }
  return intervals;
}

/// On a crowded line, covered gaps that touch are drawn as one.
model::NumberLine with_gaps(model::NumberLine line, const Cover& cover,
                            std::optional<std::size_t> just_cut) {
  for (std::size_t gap = 0; gap < cover.gaps.size(); ++gap) {
    if (cover.gaps[gap] == 0) continue;
    model::Span span = span_between(cover.cut[gap] ? kCutRole : kCoveredRole, cover.sorted[gap],
                                    cover.sorted[gap + 1]);
    span.highlighted = gap == just_cut;
    if (line.crowded && span.role == kCoveredRole && !line.spans.empty() &&
        line.spans.back().role == kCoveredRole) {
      line.spans.back() = span_between(kCoveredRole, line.spans.back().from, span.to);
    } else {
      line.spans.push_back(span);
    }
  }
  return line;
}

std::string allowance_caption(std::int64_t length, std::int64_t allowed) {
  if (length == 0)
    return std::string(tr("There is only one spot to cover, and an interval may have length 0."));
  if (allowed == 1) {
    return tr(
        "In sorted order, one interval over all the sensors covers every gap and is {} long; with "
        "no second interval, no gap can be cut.",
        length);
  }
  return tr(
      "In sorted order, one interval over all the sensors covers every gap and is {} long; {} "
      "intervals let us cut out up to {}.",
      length, allowed, tr_counted(allowed - 1, "gap"));
}

std::string intervals_caption(std::span<const model::Span> intervals, std::int64_t allowed,
                              std::int64_t length) {
  constexpr std::size_t kMostTerms = 10;
  const std::int64_t spare = allowed - std::ssize(intervals);
  if (length == 0 && spare > 0) {
    return tr(
        "Each spot has an interval of length 0 to itself, with {} to spare, so the answer is 0.",
        spare);
  }
  if (length == 0)
    return std::string(tr("Each spot has an interval of length 0 to itself, so the answer is 0."));
  if (intervals.size() == 1) {
    return tr("The one interval runs from {} to {}, so the answer is {}.", intervals.front().from,
              intervals.front().to, length);
  }
  if (intervals.size() > kMostTerms) {
    return tr("Adding up the lengths of the {} intervals, the answer is {}.", intervals.size(),
              length);
  }
  std::vector<std::string> terms;
  terms.reserve(intervals.size());
  for (const model::Span& interval : intervals) terms.push_back(interval.label);
  return tr("The {} intervals are {} long, so the answer is {}.", intervals.size(),
            fmt::to_string(fmt::join(terms, " + ")), length);
}

}  // namespace

model::Explanation explain(const format::Input& input) {
  const std::int64_t allowed = input.number("k");
  Cover cover{.sorted = in_order(input.values("x"))};
  model::NumberLine line = bare_line(cover.sorted);
  std::int64_t length = line.high - line.low;
  std::vector<model::Step> steps = {
      {tr("Cover {} with at most {}.", tr_counted(std::ssize(cover.sorted), "sensor"),
          tr_counted(allowed, "interval")),
       {line}},
      {.caption = allowance_caption(length, allowed),
       .pictures = {with_gaps(line, cover, std::nullopt)},
       .milestone = true}};

  const std::vector<std::uint32_t> widest = widest_gaps(cover.sorted, allowed - 1);
  const auto batches = problems::batches(widest.size(), line.points.size() + 2 * widest.size() + 1);
  for (const problems::Batch& cuts : batches) {
    const std::int64_t before = length;
    std::size_t gap = 0;
    for (const std::int64_t width : std::span(widest).subspan(cuts.first, cuts.size())) {
      gap = cover.cut_gap(width);
      length -= width;
    }
    const std::string rest = fmt::format("{} - {} = {}", before, before - length, length);
    const std::string caption =
        cuts.size() == 1
            ? tr("Cut {} removes the widest covered gap, from {} to {}, which leaves {}.",
                 cuts.first + 1, cover.sorted[gap], cover.sorted[gap + 1], rest)
            : tr("Cuts {} to {} remove the widest covered gaps, which leaves {}.", cuts.first + 1,
                 cuts.last + 1, rest);
    steps.push_back({caption, {with_gaps(line, cover, gap)}});
  }

  line.spans = intervals_of(cover);
  steps.push_back({intervals_caption(line.spans, allowed, length), {line}});
  std::string left_out = problems::grouping_note(batches, "cut");
  if (line.crowded) {
    left_out += left_out.empty() ? "" : " ";
    left_out += tr("Covered gaps that touch are drawn as one.");
  }
  return {legend(), std::move(steps), problems::answer_line(length), left_out};
}

}  // namespace upsolve::sensors
