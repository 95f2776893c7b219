// A best-first search that grows outlines a step at a time, and keeps the cheapest.

#include "format/infer/search.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <map>
#include <span>

#include "format/infer/price.hpp"
#include "format/infer/values.hpp"

namespace upsolve::format::inference {
namespace {

constexpr std::int64_t kWorkForALine = 60;
constexpr std::int64_t kWorkOfAnOutline = 40;
constexpr std::size_t kMostSteps = 16;
constexpr int kPriceOfDoublingTheLinesLeft = 20;
constexpr int kPriceOfAnExpectedStep = 10;
constexpr std::size_t kMostNamedSingles = 16;
constexpr int kHaste = 8;
constexpr std::size_t kMostOpenRepeats = 2;
constexpr int kMostOutlinesAtAPlace = 12;

/// Such as "0 0", "-1" or "END".
bool may_close(const Row& row) {
  constexpr std::string_view kUsual[] = {"END", "end", "End", "EOI", "ENDOFINPUT", "#",
                                         ".",   "*",   "***", "0.0", "0",          "-1"};
  const auto is_usual = [&](std::string_view word) { return std::ranges::count(kUsual, word) > 0; };
  const bool mixed = std::ranges::count(row, "0") > 0 && std::ranges::count(row, "-1") > 0;
  return row.size() <= kMostSingles && !mixed && std::ranges::all_of(row, is_usual);
}

/// The lines that could start with a row, each of them once.
std::vector<Step> line_steps(const Row& row, std::size_t index, std::span<const Amount> amounts) {
  std::vector<Step> steps;
  if (row.size() <= kMostSingles) steps.push_back({.singles = row.size()});
  if (row.size() > 4) steps.push_back({.list = Amount{.plus = std::ssize(row)}});
  const bool numbers = seen_range(row).has_value();
  for (const Amount& amount : amounts) {
    steps.push_back({.list = amount});
    // A name, and then its numbers.
    if (!numbers && row.size() > 2 && amount.is_plain() &&
        seen_range(Row(row.begin() + 1, row.end())))
      steps.push_back({.singles = 1, .list = amount});
  }
  if (!numbers) steps.push_back({Step::Kind::text});
  if (numbers && (row.back() == "0" || row.back() == "-1"))
    steps.push_back({.kind = Step::Kind::ended, .closing = {row.back()}});
  for (std::size_t word = 0; word < std::min<std::size_t>(row.size(), 3); ++word) {
    const auto rest = static_cast<std::int64_t>(row.size() - word - 1);
    const std::optional<std::int64_t> count = plain_integer(row[word]);
    const Slot slot{index, word};
    if (count == rest) steps.push_back({.singles = word + 1, .list = Amount{slot}});
    if (rest % 2 == 0 && count == rest / 2)
      steps.push_back({.singles = word + 1, .list = Amount{slot, 2}});
    // The degree of a polynomial, and then its coefficients.
    if (word == 0 && count == rest - 1) steps.push_back({.singles = 1, .list = Amount{slot, 1, 1}});
  }
  return steps;
}

/// The number of lines that are left, where that seems to be a constant of the problem: several
/// samples agree on it, or the lines make a square.
std::optional<Amount> fixed_passes(const Trace& trace, const Row& row) {
  const std::size_t left = trace.stops[0].lines_left;
  const bool square = left == (row.size() == 1 && row[0].size() > 3 ? row[0].size() : row.size());
  const auto agrees = [&](const Trace::Stop& stop) { return stop.lines_left == left; };
  if (left < 4 || !std::ranges::all_of(trace.stops, agrees) || (trace.stops.size() == 1 && !square))
    return std::nullopt;
  return Amount{.plus = static_cast<std::int64_t>(left)};
}

/// Lines that would be too odd to try, if what is known did not suggest them.
void add_expected_lines(const Row& row, const Naming& naming, std::vector<Step>& lines) {
  if (naming.known().empty()) return;
  if (row.size() > kMostSingles && row.size() <= kMostNamedSingles)
    lines.push_back({.singles = row.size()});
  if (naming.expects_a_whole_line() && seen_range(row)) lines.push_back({Step::Kind::text});
  for (const Amount& length : naming.coming_amounts()) {
    for (std::size_t singles = 1; singles < std::min<std::size_t>(row.size(), 4); ++singles)
      lines.push_back({.singles = singles, .list = length});
  }
}

std::vector<Step> next_steps(const Outline& outline, const Trace& trace, const Naming& naming) {
  std::vector<Step> steps;
  const std::vector<std::size_t> open = open_repeats(outline);
  if (!open.empty() && open.back() + 1 < outline.size()) steps.push_back({Step::Kind::close});
  const auto stop = std::ranges::find_if(trace.stops, &Trace::Stop::lines_left);
  if (stop == trace.stops.end()) return steps;

  std::vector<Amount> amounts;
  const std::vector<Slot> counts = counts_before(outline, trace, outline.size());
  for (const Slot slot : counts) {
    amounts.insert(amounts.end(), {{slot}, {slot, 1, -1}, {slot, 1, 1}, {slot, 2}});
    // Two kinds of query are often counted apart, after the size of the data.
    if (slot.word > 0 && std::ranges::count(counts, Slot{slot.step, slot.word + 1}) > 0)
      amounts.push_back({.slot = slot, .and_next = true});
  }
  const std::vector<Amount> expected = naming.coming_amounts();
  for (const Amount& amount : expected) {
    const auto is_at_hand = [&](Slot slot) { return std::ranges::count(counts, slot) > 0; };
    if (std::ranges::count(amounts, amount) == 0 && (!amount.slot || is_at_hand(*amount.slot)) &&
        std::ranges::all_of(amount.operands, is_at_hand))
      amounts.push_back(amount);
  }
  const Row& row = trace.sheet->lines[stop->line];
  std::vector<Step> lines = line_steps(row, outline.size(), amounts);
  add_expected_lines(row, naming, lines);
  // What cannot fit this one row is not worth following through all the samples.
  std::erase_if(lines, [&](const Step& line) {
    const auto length = line.singles == 0 && line.list ? trace.value(*line.list, stop->line) : 0;
    return length != 0 && length != std::ssize(row);
  });
  steps.insert(steps.end(), lines.begin(), lines.end());
  if (const auto fixed = open.empty() ? fixed_passes(trace, row) : std::nullopt) {
    for (const Step& line : lines) steps.emplace_back(line).passes = fixed;
  }
  lines.push_back({Step::Kind::choice});
  for (const Amount& passes : amounts) {
    if (trace.value(passes, stop->line) > stop->lines_left) continue;
    for (const Step& line : lines) steps.emplace_back(line).passes = passes;
    if (row.size() == 1)
      steps.push_back({.passes = passes, .list = Amount{.plus = 1}, .growth = 1});
    if (trace.value(passes, stop->line) == std::ssize(row))
      steps.push_back({.passes = passes, .list = passes, .growth = -1});
    const bool may_count_blocks =
        passes.is_plain() || passes.plus == -1 || std::ranges::count(expected, passes) > 0;
    if (open.size() < kMostOpenRepeats && may_count_blocks)
      steps.push_back({Step::Kind::open, passes});
  }
  const Row& last = trace.sheet->lines[stop->line + stop->lines_left - 1];
  const bool in_cases = open.size() == 1 && outline[open[0]].passes;
  if ((open.empty() || in_cases) && may_close(last) && stop->lines_left > 2)
    steps.push_back({.kind = Step::Kind::open, .closing = last});
  if (open.empty()) steps.push_back({Step::Kind::open});
  return steps;
}

std::size_t most_lines_left(const Trace& trace) {
  std::size_t most = 0;
  for (const Trace::Stop& stop : trace.stops) most = std::max(most, stop.lines_left);
  return most;
}

/// Outlines that have come equally far, inside like repeats, compete for the same rest.
std::vector<std::int64_t> place_of(const Outline& outline, const Trace& trace) {
  std::vector<std::int64_t> place;
  place.reserve(trace.stops.size());
  for (const Trace::Stop& stop : trace.stops) place.push_back(static_cast<std::int64_t>(stop.line));
  for (const std::size_t open : open_repeats(outline)) {
    const Step& step = outline[open];
    const std::vector<std::size_t>& first =
        trace.lines[open + 1 < outline.size() ? open + 1 : open];
    place.push_back(first.empty() ? -1 : static_cast<std::int64_t>(first[0]));
    place.push_back(step.passes ? trace.value(*step.passes, trace.stops[0].line).value_or(0)
                                : -1 - std::ssize(step.closing));
  }
  return place;
}

struct Candidate {
  Outline outline;
  Naming naming;
  int price = 0;
};

/// Adds what the last step costs. False if that step is no fair account of its lines.
bool charge_last_step(Candidate& candidate, const Trace& trace) {
  const Outline& outline = candidate.outline;
  const Naming& naming = candidate.naming;
  const Step::Kind kind = outline.back().kind;
  if (trace.lines.back().empty() && kind != Step::Kind::open && kind != Step::Kind::close)
    return false;
  const Naming::Fit fit = candidate.naming.name_last_step(outline, trace);
  const std::optional<int> usual =
      fit.is_expected ? kPriceOfAnExpectedStep : price_of_last_step(outline, trace);
  if (!usual) return false;
  candidate.price += *usual + fit.price;
  if (is_finished(outline, trace)) {
    candidate.price +=
        naming.known().empty() ? price_of_ending(outline, trace) : naming.price_of_ending(outline);
  }
  return true;
}

/// A hasty search prefers progress to a low price, and so reaches the end of a long layout.
bool search_once(const Sheet& sheet, const Verdict& accepted, const Candidate& start,
                 std::int64_t most_work, bool hasty) {
  std::multimap<int, Candidate> waiting = {{0, start}};  // By price, with a guess for the rest.
  // The guess may be too high, so the first outline that is accepted need not be the cheapest.
  int best = INT_MAX;
  std::map<std::vector<std::int64_t>, int> grown;  // By place.
  std::int64_t limit = most_work + kWorkForALine * std::ssize(sheet.lines);
  for (std::int64_t work = 0; !waiting.empty() && work < limit;) {
    auto [outline, naming, paid] = std::move(waiting.extract(waiting.begin()).mapped());
    if (paid >= best) continue;
    const Trace trace = *follow(outline, sheet, work);
    if (is_finished(outline, trace)) {
      if (accepted(outline, trace, naming)) {
        best = paid;
        limit = std::min(limit, work + most_work / 10);
        continue;
      }
      work += most_work / (best == INT_MAX ? 20 : 200);
    }
    if (outline.size() == kMostSteps) continue;
    if (!trace.stops.empty() && ++grown[place_of(outline, trace)] > kMostOutlinesAtAPlace) continue;
    for (Step& step : next_steps(outline, trace, naming)) {
      work += kWorkOfAnOutline;
      if (work > limit) break;
      outline.push_back(std::move(step));
      if (const std::optional<Trace> further = follow(outline, sheet, work)) {
        // Closing a repeat may take all the lines that are left.
        const auto doublings = static_cast<int>(
            hasty || open_repeats(outline).empty() ? std::bit_width(most_lines_left(*further)) : 0);
        const int rest = kPriceOfDoublingTheLinesLeft * doublings * (hasty ? kHaste : 1);
        if (Candidate longer{outline, naming, paid}; charge_last_step(longer, *further)) {
          const int priority = longer.price + rest;
          waiting.emplace(priority, std::move(longer));
        }
      }
      outline.pop_back();
    }
  }
  return best != INT_MAX;
}

}  // namespace

bool search_outlines(const Sheet& sheet, std::span<const Known> known, const Verdict& accepted,
                     std::int64_t most_work) {
  const Candidate empty{{}, Naming(known)};
  if (search_once(sheet, accepted, empty, most_work, false)) return true;
  // A long first case shows little progress, so its outlines would wait behind all the others.
  Candidate cases = empty;
  std::int64_t work = 0;
  const auto begin_with = [&](const Step& step) {
    cases.outline.push_back(step);
    const std::optional<Trace> trace = follow(cases.outline, sheet, work);
    return trace && charge_last_step(cases, *trace);
  };
  return (begin_with({.singles = 1}) && begin_with({Step::Kind::open, Amount{Slot{0, 0}}}) &&
          search_once(sheet, accepted, cases, most_work, false)) ||
         search_once(sheet, accepted, empty, most_work, true);
}

}  // namespace upsolve::format::inference
