#include "format/infer/price.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "format/infer/values.hpp"

namespace upsolve::format::inference {
namespace {

namespace price {
constexpr int kLine = 20;
constexpr int kField = 20;
constexpr int kSameLineAgain = 35;
constexpr int kSameListAgain = 55;
constexpr int kCount = 10;
constexpr int kCountUsedAgain = 15;
constexpr int kArithmetic = 25;
constexpr int kOnePassMore = 70;  // More often the extra line is a thing of its own.
constexpr int kCountOfOne = 35;   // A count of 1 fits anything, so it is weak evidence.
constexpr int kFixedLength = 70;
constexpr int kFixedPasses = 25;
constexpr int kOption = 7;
constexpr int kFieldOfOption = 8;
constexpr int kRepeat = 40;
constexpr int kUntilEnd = 125;
constexpr int kUntilEndAfterLines = 100;
constexpr int kSum = 20;
constexpr int kFieldOfARecord = 8;  // Past the second, in a line that is repeated.
constexpr int kWidthByChance = 30;
constexpr int kTriangle = 30;
constexpr int kEndedList = 90;
constexpr int kText = 65;
constexpr int kLinesOfText = 45;
constexpr int kNumbersAsText = 200;
constexpr int kDoubtfulTags = 55;
constexpr int kNumbersAmongWords = 70;
constexpr int kIdleNumber = 30;
constexpr int kIdleOne = 60;
constexpr int kIdleLeadingOne = 130;  // It is nearly always a number of cases.
constexpr int kCountOfItsOwnRepeat = 90;
constexpr int kCountOutOfOrder = 4;
constexpr int kListBesideItsCount = 30;  // Where just one line shows it.
constexpr int kClosingAfterLines = 60;
constexpr int kPairs = -35;
constexpr int kPairsInAList = -22;
constexpr int kRowsOfKnownLength = -25;
}  // namespace price

bool is_numbers(const Row& row) {
  return std::ranges::all_of(row,
                             [](std::string_view word) { return seen_range({word}).has_value(); });
}

/// Whether all the lines of the last step have as many words.
bool has_one_width(const Trace& trace) {
  const auto width = [&](std::size_t line) { return trace.sheet->lines[line].size(); };
  return std::ranges::adjacent_find(trace.lines.back(), std::not_equal_to{}, width) ==
         trace.lines.back().end();
}

/// `as_passes` tells a number of passes from the length of a list.
int price_of_amount(const Outline& outline, const Trace& trace, const Amount& amount,
                    bool as_passes) {
  if (!amount.slot) return price::kFixedLength + (as_passes ? price::kFixedPasses : 0);
  const Slot slot = *amount.slot;
  const std::size_t last = outline.size() - 1;
  const bool used = uses_before(outline, last, slot) > 0;
  const bool alone = outline[slot.step].singles == 1 && slot.step < last;
  const bool adjacent = slot.step + 1 == last;
  // Counts tend to be used in the order in which they were given, and a lone one at once.
  int total = price::kCount + static_cast<int>(slot.word);
  if (uses_before(outline, last, {slot.step, slot.word + 1}) > 0 || (alone && !used && !adjacent))
    total += price::kCountOutOfOrder;
  if (used) total += price::kCountUsedAgain;
  if (counts_own_repeat(outline, last, slot)) total += price::kCountOfItsOwnRepeat;

  const auto has_it = [&](const Step& step) {
    return step.passes == amount || step.list == amount;
  };
  if (!amount.is_plain() && std::ranges::none_of(std::span(outline).first(last), has_it)) {
    total += amount.and_next ? price::kSum : price::kArithmetic;
    if (used && as_passes && amount.plus != -1) total += price::kArithmetic;
    const bool wider_too = outline.back().list && outline.back().list->plus == 1;
    if (as_passes && amount.plus == 1 && !wider_too) total += price::kOnePassMore;
  }

  const std::vector<std::size_t>& lines = trace.lines[slot.step];
  if (std::ranges::none_of(lines, [&](std::size_t line) { return trace.value(amount, line) > 1; }))
    total += price::kCountOfOne;
  const auto is_one = [&](std::size_t line) { return trace.value({slot}, line) == 1; };
  // Inside a repeat, only the first pass is known yet.
  const bool outermost = open_repeats(std::span(outline).first(slot.step)).empty();
  if (alone && outermost && std::ranges::all_of(lines, is_one) &&
      !(as_passes && adjacent && amount.is_plain()))
    total += price::kIdleLeadingOne;
  return total;
}

/// Whether numbers that lead lines skip a value, or count the words after them in a way that the
/// usual "1 x" and "2 l r" do not.
bool are_unlikely_tags(const std::map<std::string_view, std::size_t>& widths) {
  std::set<std::int64_t> tags;
  bool all_count = true;
  for (const auto& [tag, width] : widths) {
    tags.insert(*plain_integer(tag));
    all_count &= plain_integer(tag) == width - 1;
  }
  return *tags.rbegin() >= *tags.begin() + std::ssize(tags) ||
         (all_count && (tags.size() > 2 || tags.contains(0)));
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
    if (plain_integer(tag).has_value() != numbered || (!numbered && seen_range({tag})))
      return std::nullopt;
    alike &= width == first_width;
    total += price::kOption + price::kFieldOfOption * static_cast<int>(width - 1);
  }
  if (numbered && widths.size() > 3 && widths.size() == trace.lines.back().size())
    return std::nullopt;
  // Edges and points often come sorted, and queries do not.
  const auto tag_of = [&](std::size_t line) { return trace.sheet->lines[line].front(); };
  const bool after_data = outline.size() > 2 && widths.size() == 2 && widths.contains("1") &&
                          !std::ranges::is_sorted(trace.lines.back(), {}, tag_of);
  if (alike && (first_width == 1 || widths.size() == trace.lines.back().size() ||
                (numbered && !after_data))) {
    return std::nullopt;
  }
  // One line of another width at the end is more often a list; words that never repeat, a text.
  const std::vector<std::size_t>& lines = trace.lines.back();
  const auto as_wide_as_first = [&](std::size_t line) {
    return trace.sheet->lines[line].size() == trace.sheet->lines[lines[0]].size();
  };
  const bool odd_last =
      !alike && lines.size() > 3 && std::all_of(lines.begin(), lines.end() - 1, as_wide_as_first);
  const bool doubtful = numbered ? odd_last || lines.size() == 2 || are_unlikely_tags(widths)
                                 : widths.size() == lines.size();
  return total + (doubtful ? price::kDoubtfulTags : 0);
}

/// Inside a repeat, a choice was priced by the first pass alone.
int price_of_later_passes(const Outline& outline, const Trace& trace, std::size_t index) {
  if (outline[index].kind != Step::Kind::choice) return 0;
  Outline head = outline;
  Trace lines = trace;
  head.resize(index + 1);
  lines.lines.resize(index + 1);
  return price_of_choice(head, lines) ? 0 : price::kDoubtfulTags;
}

/// None unless the lines are mostly words, and no number of fields fits them all.
std::optional<int> price_of_text(const Step& step, const Trace& trace) {
  std::set<std::size_t> widths;
  std::size_t wordy = 0;
  for (const std::size_t line : trace.lines.back()) {
    const Row& row = trace.sheet->lines[line];
    widths.insert(row.size());
    if (!is_numbers(row)) ++wordy;
  }
  const std::size_t lines = trace.lines.back().size();
  if (4 * wordy <= 3 * lines || (widths.size() == 1 && lines > 1)) return std::nullopt;
  return price::kText + (step.passes ? price::kLinesOfText : 0);
}

/// Whether the lines of the last step start with a matrix that has one value on its diagonal, or
/// hold just a few different values.
bool looks_like_a_grid(const Trace& trace) {
  const std::vector<std::size_t>& lines = trace.lines.back();
  std::set<std::string_view> all;
  std::set<std::string_view> diagonal;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const Row& row = trace.sheet->lines[lines[at]];
    all.insert(row.begin(), row.end());
    if (at < row.size()) diagonal.insert(row[at]);
  }
  return lines.size() > 2 && (all.size() <= 3 || diagonal.size() == 1);
}

/// A few short lines of one width are records, unless a count gives that width in the usual way.
int price_of_row_width(const Outline& outline, const Trace& trace) {
  const Step& step = outline.back();
  const std::size_t width = trace.sheet->lines[trace.lines.back()[0]].size();
  if (width > kMostSingles || !has_one_width(trace)) return 0;
  if (!step.list->is_plain() || !step.passes->is_plain()) return 2 * price::kWidthByChance;
  const Slot rows = *step.passes->slot;
  const Slot columns = *step.list->slot;
  if (looks_like_a_grid(trace)) return 0;
  const bool usual = rows == columns
                         ? rows.word == 0 && width > 3
                         : rows.step == columns.step && rows.word + columns.word == 1 &&
                               (rows.word == 0 || width > 3 || outline[rows.step].singles == 2) &&
                               uses_before(outline, outline.size() - 1, columns) == 0;
  return usual ? 0 : price::kWidthByChance;
}

/// Whether nothing before the last step has a use for a count.
bool is_unexplained(const Outline& outline, const Trace& trace, Slot slot) {
  for (std::size_t index = 0; index + 1 < outline.size(); ++index) {
    const std::optional<Pairs> pairs = pairs_at(outline, trace, index);
    if (pairs && pairs->within == slot) return false;
  }
  return uses_before(outline, outline.size() - 1, slot) == 0;
}

/// A field seldom holds a number in one place and a word in another.
int price_of_mixing(const Step& step, const Trace& trace, std::size_t index) {
  if (step.kind != Step::Kind::line && step.kind != Step::Kind::text) return 0;
  std::map<std::size_t, std::set<bool>> kinds;  // By field.
  std::set<std::size_t> lengths;
  for (const std::size_t line : trace.lines[index]) {
    const Row& row = trace.sheet->lines[line];
    if (step.kind == Step::Kind::text) kinds[0].insert(is_numbers(row));
    for (std::size_t word = 0; word < row.size(); ++word) {
      lengths.insert(row[word].size());
      if (step.kind == Step::Kind::text || (word >= step.singles && !step.passes)) continue;
      kinds[std::min(word, step.singles)].insert(
          row[word].find_first_not_of("-.0123456789") == std::string_view::npos &&
          row[word].find_first_of("0123456789") != std::string_view::npos);
    }
  }
  const auto mixed = [](const auto& field) { return field.second.size() > 1; };
  // Words of one length are the rows or the cells of a grid.
  if (lengths.size() == 1 || std::ranges::none_of(kinds, mixed)) return 0;
  const bool fixed = step.passes && !step.passes->slot;
  return step.kind == Step::Kind::text || fixed ? price::kNumbersAsText : price::kNumbersAmongWords;
}

/// A small number alone on its line usually counts something that follows it.
int price_of_idle_number(const Outline& outline, const Trace& trace, std::size_t index) {
  const Step& step = outline[index];
  const Slot slot{index, 0};
  if (step.singles != 1 || step.list || step.passes ||
      uses_before(outline, outline.size(), slot) > 0)
    return 0;
  const auto is_count = [&](std::size_t line) { return trace.value({slot}, line).has_value(); };
  const auto is_one = [&](std::size_t line) { return trace.value({slot}, line) == 1; };
  if (!std::ranges::all_of(trace.lines[index], is_count)) return 0;
  if (index + 1 == outline.size() || outline[index + 1].kind == Step::Kind::close) return 0;
  for (std::size_t later = index + 1; later < outline.size(); ++later) {
    const std::optional<Pairs> pairs = pairs_at(outline, trace, later);
    if (word_length(outline, trace, later) == slot || (pairs && pairs->within == slot)) return 0;
  }
  if (!std::ranges::all_of(trace.lines[index], is_one)) return price::kIdleNumber;
  return index == 0 ? price::kIdleLeadingOne : price::kIdleOne;
}

/// A leading 1 that is the number of cases stands for all the lines, not just for the next one.
int price_of_a_short_case(const Outline& outline, const Trace& trace) {
  if (outline.size() < 3 || outline[0].singles != 1 || !outline[1].passes ||
      outline[1].kind == Step::Kind::open || uses_before(outline, outline.size(), {0, 0}) != 1)
    return 0;
  const auto is_one = [&](std::size_t line) { return trace.value({Slot{0, 0}}, line) == 1; };
  return std::ranges::all_of(trace.lines[0], is_one) ? price::kIdleOne : 0;
}

/// Reading to the end explains anything, so it costs most where a count may lead the lines, or
/// where another layout would have to fit several samples, which seldom happens by chance.
int price_of_reading_to_the_end(const Outline& outline, const Trace& trace) {
  const auto may_count = [&](const Trace::Stop& stop) {
    if (stop.lines_left == 0) return false;
    const Row& row = trace.sheet->lines[stop.line];
    const std::int64_t count = row.size() == 1 ? plain_integer(row[0]).value_or(0) : 0;
    return count > 0 && count < static_cast<std::int64_t>(stop.lines_left);
  };
  const bool doubtful =
      outline.size() > 1 || trace.stops.size() > 1 || std::ranges::all_of(trace.stops, may_count);
  return price::kUntilEnd + (doubtful ? price::kUntilEndAfterLines : 0);
}

}  // namespace

std::optional<int> price_of_last_step(const Outline& outline, const Trace& trace) {
  const Step& step = outline.back();
  if (step.kind == Step::Kind::close) return 0;
  int total = step.passes ? price_of_amount(outline, trace, *step.passes, true) : 0;
  if (step.kind == Step::Kind::open) {
    if (!step.closing.empty())
      return price::kCount + (outline.size() > 1 ? price::kClosingAfterLines : 0);
    return total + (step.passes ? price::kRepeat : price_of_reading_to_the_end(outline, trace));
  }
  if (outline.size() > 1 && step.kind == Step::Kind::line) {
    const Step& before = outline.end()[-2];
    if (step == before && !step.passes && step.list) return price::kSameListAgain;
    if (step == before && !step.passes && step.singles > 1 && !open_repeats(outline).empty())
      return price::kSameLineAgain;
    // Such as n lines and then 2 * n more, which are rather n cases of three lines.
    if (step.passes && before.passes && step.passes->slot == before.passes->slot &&
        step.passes->times != before.passes->times)
      total += price::kCountOfItsOwnRepeat;
  }
  const int singles = static_cast<int>(step.singles);
  total += price::kLine + price::kField * singles;
  if (step.passes && singles > 2) total -= (price::kField - price::kFieldOfARecord) * (singles - 2);
  if (step.kind == Step::Kind::ended) return total + price::kEndedList;
  if (step.kind == Step::Kind::text) {
    const std::optional<int> text = price_of_text(step, trace);
    return text ? std::optional(total + *text) : std::nullopt;
  }
  if (step.growth != 0)
    return total + price::kField + price::kTriangle +
           (trace.lines.back().size() < 3 ? price::kFixedLength : 0);
  if (step.kind == Step::Kind::choice) {
    // A count that is used again, or changed, would let almost any lines pass for queries.
    if (!step.passes->slot) return std::nullopt;
    const std::vector<std::size_t> open = open_repeats(outline);
    if (!open.empty() && step.passes->slot->step < open.back()) return std::nullopt;
    if (step.passes->times != 1 || step.passes->plus != 0 ||
        uses_before(outline, outline.size() - 1, *step.passes->slot) > 0) {
      return std::nullopt;
    }
    const std::optional<int> options = price_of_choice(outline, trace);
    return options ? std::optional(total + *options) : std::nullopt;
  }
  if (step.list) total += price::kField + price_of_amount(outline, trace, *step.list, false);
  if (step.list && step.singles > 0 && step.list->times != 1) total += price::kWidthByChance;
  if (step.list && step.singles > 1 && trace.lines.back().size() <= trace.sheet->ends.size() &&
      !step.passes && has_one_width(trace))
    total += price::kListBesideItsCount;
  if (step.passes && word_length(outline, trace, outline.size() - 1))
    total += price::kRowsOfKnownLength;
  // Some numbers of a short line always match a length by chance.
  if (step.list && step.list->slot && !step.passes && step.singles == 0 &&
      step.list->slot->step > 0 && outline[step.list->slot->step].singles > 2 &&
      open_repeats(outline).empty())
    total += price::kWidthByChance;
  // The side of a square grid nearly always comes first on its line.
  if (step.list && step.list->slot && step.passes && step.passes->slot && step.singles == 0) {
    if (step.list->slot == step.passes->slot)
      total += price::kCountUsedAgain * (step.list->slot->word == 0 ? 1 : 2);
    total += price_of_row_width(outline, trace);
  }
  if (const auto pairs = pairs_at(outline, trace, outline.size() - 1)) {
    const bool fresh = is_unexplained(outline, trace, pairs->within);
    if (fresh || pairs->kind == Pairs::Kind::tree) {
      total += price::kPairs;
    } else if (pairs->kind == Pairs::Kind::graph && pairs->simple) {
      total += price::kPairsInAList;
    }
  }
  return total;
}

int price_of_ending(const Outline& outline, const Trace& trace) {
  int total = price_of_a_short_case(outline, trace);
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Step& step = outline[index];
    total += price_of_mixing(step, trace, index) + price_of_idle_number(outline, trace, index) +
             price_of_later_passes(outline, trace, index);
    if (step.kind == Step::Kind::text && !step.passes &&
        trace.lines[index].size() > trace.sheet->ends.size())
      total += price::kLinesOfText;
  }
  return total;
}

}  // namespace upsolve::format::inference
