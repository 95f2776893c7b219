// A best-first search that grows outlines a step at a time. Each step has a price, roughly its
// length in a problem statement, so a count that explains many lines beats listing them.

#include "format/infer/search.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <span>

namespace upsolve::format::inference {
namespace {

constexpr std::int64_t kMostWork = 4'000'000;
constexpr std::int64_t kWorkOfAnOutline = 40;
constexpr std::size_t kMostSteps = 16;
constexpr std::size_t kMostSingles = 6;
constexpr std::size_t kMostOpenRepeats = 2;

namespace price {
constexpr int kLine = 20;
constexpr int kField = 20;
constexpr int kCount = 10;
constexpr int kCountUsedAgain = 15;
constexpr int kArithmetic = 25;
constexpr int kCountOfOne = 35;  // A count of 1 fits anything, so it is weak evidence.
constexpr int kFixedLength = 70;
constexpr int kOption = 10;
constexpr int kFieldOfOption = 8;
constexpr int kRepeat = 40;
constexpr int kUntilEnd = 70;
constexpr int kPairs = -35;
constexpr int kDoublingOfLinesLeft = 20;
}  // namespace price

/// The steps of the repeats that are still open.
std::vector<std::size_t> open_repeats(const Outline& outline) {
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < outline.size(); ++index) {
    if (outline[index].kind == Step::Kind::open) open.push_back(index);
    if (outline[index].kind == Step::Kind::close) open.pop_back();
  }
  return open;
}

/// Such as "0 0", "-1" or "END".
bool may_close(const Row& row) {
  if (row.size() == 1 && !plain_integer(row[0])) {
    constexpr std::string_view kUsual[] = {"END", "end", "End", "#", ".", "*"};
    return std::ranges::count(kUsual, row[0]) > 0;
  }
  return row.size() <= kMostSingles && (std::ranges::count(row, "0") == std::ssize(row) ||
                                        std::ranges::count(row, "-1") == std::ssize(row));
}

int price_of_amount(const Outline& outline, const Trace& trace, const Amount& amount) {
  if (!amount.slot) return price::kFixedLength;
  const auto telling = [&](std::size_t line) { return trace.value(amount, line) > 1; };
  // Counts tend to be used in the order in which they were given.
  return price::kCount + static_cast<int>(amount.slot->word) +
         (uses_before(outline, outline.size() - 1, *amount.slot) > 0 ? price::kCountUsedAgain : 0) +
         (amount.times != 1 || amount.plus != 0 ? price::kArithmetic : 0) +
         (std::ranges::any_of(trace.lines[amount.slot->step], telling) ? 0 : price::kCountOfOne);
}

/// None unless the lines look like queries: their widths differ, or a few tags come again.
std::optional<int> price_of_choice(const Outline& outline, const Trace& trace) {
  std::map<std::string_view, std::size_t> widths;
  for (const std::size_t line : trace.lines.back()) {
    widths.emplace(trace.sheet->lines[line].front(), trace.sheet->lines[line].size());
  }
  if (widths.size() < 2) return std::nullopt;
  const bool numbered = plain_integer(widths.begin()->first).has_value();
  const std::size_t first_width = widths.begin()->second;
  const std::int64_t last_tag = std::max<std::int64_t>(3, std::ssize(widths));
  bool alike = true;
  int total = 0;
  for (const auto& [tag, width] : widths) {
    if (width > kMostSingles || plain_integer(tag) > last_tag) return std::nullopt;
    alike &= width == first_width;
    total += price::kOption + price::kFieldOfOption * static_cast<int>(width - 1);
  }
  if (numbered && widths.size() > 3 && widths.size() == trace.lines.back().size())
    return std::nullopt;
  const bool after_data = outline.size() > 2 && widths.size() == 2 && widths.contains("1");
  if (alike && (first_width == 1 || widths.size() == trace.lines.back().size() ||
                (numbered && !after_data))) {
    return std::nullopt;
  }
  return total;
}

std::optional<int> price_of_last_step(const Outline& outline, const Trace& trace) {
  const Step& step = outline.back();
  if (step.kind == Step::Kind::close) return 0;
  int total = step.passes ? price_of_amount(outline, trace, *step.passes) : 0;
  if (step.kind == Step::Kind::open) {
    if (!step.closing.empty()) return price::kCount;
    return total + (step.passes ? price::kRepeat : price::kUntilEnd);
  }
  if (trace.lines.back().empty()) return std::nullopt;
  total += price::kLine + price::kField * static_cast<int>(step.singles);
  if (step.kind == Step::Kind::choice) {
    // A count that is used again, or changed, would let almost any lines pass for queries.
    const std::vector<std::size_t> open = open_repeats(outline);
    if (!open.empty() && step.passes->slot->step < open.back()) return std::nullopt;
    if (step.passes->times != 1 || step.passes->plus != 0 ||
        uses_before(outline, outline.size() - 1, *step.passes->slot) > 0) {
      return std::nullopt;
    }
    const std::optional<int> options = price_of_choice(outline, trace);
    return options ? std::optional(total + *options) : std::nullopt;
  }
  if (step.list) total += price::kField + price_of_amount(outline, trace, *step.list);
  // The side of a square grid nearly always comes first on its line.
  if (step.list && step.passes && step.list->slot == step.passes->slot)
    total += price::kCountUsedAgain * (step.list->slot->word == 0 ? 1 : 2);
  if (const auto pairs = pairs_at(outline, trace, outline.size() - 1)) {
    const bool fresh = uses_before(outline, outline.size() - 1, pairs->within) == 0;
    if (fresh || pairs->kind == Pairs::Kind::tree) total += price::kPairs;
  }
  return total;
}

/// The lines that could start with a row, each of them once.
std::vector<Step> line_steps(const Row& row, std::size_t index, std::span<const Amount> amounts) {
  std::vector<Step> steps;
  if (row.size() <= kMostSingles) steps.push_back({.singles = row.size()});
  if (row.size() > 4) steps.push_back({.list = Amount{.plus = std::ssize(row)}});
  for (const Amount& amount : amounts) steps.push_back({.list = amount});
  for (std::size_t word = 0; word < std::min<std::size_t>(row.size(), 3); ++word) {
    steps.push_back({.singles = word + 1, .list = Amount{Slot{index, word}}});
  }
  return steps;
}

std::vector<Step> next_steps(const Outline& outline, const Trace& trace) {
  std::vector<Step> steps;
  const std::vector<std::size_t> open = open_repeats(outline);
  if (!open.empty() && open.back() + 1 < outline.size()) steps.push_back({Step::Kind::close});
  const auto stop = std::ranges::find_if(trace.stops, &Trace::Stop::lines_left);
  if (stop == trace.stops.end()) return steps;

  std::vector<Amount> amounts;
  for (const Slot slot : counts_before(outline, trace, outline.size())) {
    amounts.insert(amounts.end(), {{slot}, {slot, 1, -1}, {slot, 1, 1}, {slot, 2}});
  }
  const Row& row = trace.sheet->lines[stop->line];
  std::vector<Step> lines = line_steps(row, outline.size(), amounts);
  // What cannot fit this one row is not worth following through all the samples.
  std::erase_if(lines, [&](const Step& line) {
    const auto length = line.singles == 0 ? trace.value(*line.list, stop->line) : 0;
    return length != 0 && length != std::ssize(row);
  });
  steps.insert(steps.end(), lines.begin(), lines.end());
  lines.push_back({Step::Kind::choice});
  for (const Amount& passes : amounts) {
    if (trace.value(passes, stop->line) > stop->lines_left) continue;
    for (const Step& line : lines) steps.emplace_back(line).passes = passes;
    if (open.size() < kMostOpenRepeats && passes.times == 1 && passes.plus == 0)
      steps.push_back({Step::Kind::open, passes});
  }
  if (open.empty()) {
    const Row& last = trace.sheet->lines[stop->line + stop->lines_left - 1];
    if (may_close(last) && stop->lines_left > 2)
      steps.push_back({.kind = Step::Kind::open, .closing = last});
    steps.push_back({Step::Kind::open});
  }
  return steps;
}

std::size_t most_lines_left(const Trace& trace) {
  std::size_t most = 0;
  for (const Trace::Stop& stop : trace.stops) most = std::max(most, stop.lines_left);
  return most;
}

}  // namespace

bool search_outlines(const Sheet& sheet, const Verdict& accepted) {
  struct Candidate {
    Outline outline;
    int price = 0;
  };
  std::multimap<int, Candidate> waiting = {{0, {}}};  // By price, with a guess for the rest.
  for (std::int64_t work = 0; !waiting.empty() && work < kMostWork;) {
    auto [outline, paid] = std::move(waiting.extract(waiting.begin()).mapped());
    const Trace trace = *follow(outline, sheet, work);
    if (most_lines_left(trace) == 0 && open_repeats(outline).empty()) {
      if (accepted(outline, trace)) return true;
      work += kMostWork / 20;
    }
    if (outline.size() == kMostSteps) continue;
    for (Step& step : next_steps(outline, trace)) {
      work += kWorkOfAnOutline;
      if (work > kMostWork) break;
      outline.push_back(std::move(step));
      const std::optional<Trace> further = follow(outline, sheet, work);
      if (const auto price = further ? price_of_last_step(outline, *further) : std::nullopt) {
        // Closing a repeat may take all the lines that are left.
        const auto doublings = static_cast<int>(
            open_repeats(outline).empty() ? std::bit_width(most_lines_left(*further)) : 0);
        waiting.emplace(paid + *price + price::kDoublingOfLinesLeft * doublings,
                        Candidate{outline, paid + *price});
      }
      outline.pop_back();
    }
  }
  return false;
}

}  // namespace upsolve::format::inference
