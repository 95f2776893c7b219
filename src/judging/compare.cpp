#include "judging/compare.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "judging/json_values.hpp"
#include "support/text.hpp"

namespace upsolve::judging {

using model::ByteRange;
using model::Comparison;
using model::NearMiss;
using model::Sides;

namespace {

/// A word and the whitespace before it. The word is empty at the end of the text.
struct SpacedWord {
  std::string_view gap;
  std::string_view word;
};

SpacedWord take_word(std::string_view& text) {
  const char* start = text.data();
  const char* const end = start + text.size();
  while (start != end && is_space(*start)) ++start;
  const char* stop = start;
  while (stop != end && !is_space(*stop)) ++stop;
  const SpacedWord taken{{text.data(), start}, {start, stop}};
  text = {stop, end};
  return taken;
}

std::string_view take_line(std::string_view& text) {
  std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
  return line;
}

std::optional<double> real_number(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  double value = 0;
  const auto [end, fault] = std::from_chars(word.begin(), word.end(), value);
  if (fault != std::errc() || end != word.end() || !std::isfinite(value)) return std::nullopt;
  return value;
}

/// The sign and the significant digits of an integer of any length.
std::optional<std::pair<bool, std::string_view>> integer_value(std::string_view word) {
  const bool minus = word.starts_with('-');
  if (minus || word.starts_with('+')) word.remove_prefix(1);
  if (word.empty() || word.find_first_not_of("0123456789") != word.npos) return std::nullopt;
  word.remove_prefix(std::min(word.size(), word.find_first_not_of('0')));
  return std::pair(minus && !word.empty(), word);
}

char lower_case(char byte) {
  return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

bool reals_within(std::string_view wanted, std::string_view printed, model::Tolerance tolerance) {
  const std::optional<double> right = real_number(wanted);
  const std::optional<double> given = real_number(printed);
  return right && given && is_within(*right, *given, tolerance);
}

bool same_word(std::string_view wanted, std::string_view printed, const Comparison& comparison) {
  return wanted == printed ||
         (comparison.ignore_case &&
          std::ranges::equal(wanted, printed, {}, lower_case, lower_case)) ||
         (comparison.tolerance && reals_within(wanted, printed, *comparison.tolerance));
}

/// In the mode `lines`, only the line ends of a gap and the spaces after the last one count. In
/// Baekjoon's, each of those line ends counts as one space.
bool same_gap(const SpacedWord& wanted, const SpacedWord& printed, Comparison::Mode mode) {
  if (mode == Comparison::Mode::words || wanted.gap == printed.gap) return true;
  if (mode == Comparison::Mode::exact) return false;
  if (wanted.word.empty()) return true;
  const auto leading = [](std::string_view gap) { return gap.substr(gap.rfind('\n') + 1); };
  const auto line_ends = [](std::string_view gap) { return std::ranges::count(gap, '\n'); };
  if (mode == Comparison::Mode::lines) {
    return line_ends(wanted.gap) == line_ends(printed.gap) &&
           leading(wanted.gap) == leading(printed.gap);
  }
  const auto as_spaces = [&](std::string_view gap) {
    return std::string(line_ends(gap), ' ').append(leading(gap));
  };
  return as_spaces(wanted.gap) == as_spaces(printed.gap);
}

/// Whether spaces place the words of an answer. One space before every line places nothing: it
/// comes from printing " %d" in a loop.
bool is_a_picture(std::string_view answer) {
  bool has_an_indented_line = false;
  bool has_a_flush_line = false;
  while (!answer.empty()) {
    const std::string_view line = take_line(answer);
    if (line.find("  ") != line.npos) return true;
    if (!line.empty()) (line.starts_with(' ') ? has_an_indented_line : has_a_flush_line) = true;
  }
  return has_an_indented_line && has_a_flush_line;
}

/// The position of the first pair of words that `same` rejects, or whose gaps the mode does.
std::optional<std::size_t> first_rejected(std::string_view expected, std::string_view actual,
                                          Comparison::Mode mode, const auto& same) {
  if (expected == actual) return std::nullopt;
  for (std::size_t position = 0;; ++position) {
    const SpacedWord wanted = take_word(expected);
    const SpacedWord printed = take_word(actual);
    if (!same(wanted.word, printed.word) || !same_gap(wanted, printed, mode)) return position;
    if (wanted.word.empty()) return std::nullopt;
  }
}

/// The text from the first of `count` words to the last.
std::string_view run_of_words(const std::vector<std::string_view>& all, std::size_t first,
                              std::size_t count) {
  if (count == 0) return {};
  return {all[first].begin(), all[first + count - 1].end()};
}

bool only_rounding_differs(std::string_view expected, std::string_view actual,
                           const Comparison& comparison) {
  const auto close = [&](std::string_view wanted, std::string_view printed) {
    if (same_word(wanted, printed, comparison)) return true;
    const bool integers = integer_value(wanted) && integer_value(printed);
    return !integers && reals_within(wanted, printed, kWidestRounding);
  };
  return !first_rejected(expected, actual, comparison.mode, close);
}

bool only_order_differs(std::string_view expected, std::string_view actual,
                        const Comparison& comparison) {
  auto wanted = words(expected);
  auto printed = words(actual);
  if (wanted.size() != printed.size()) return false;
  const auto before = [&](std::string_view left, std::string_view right) {
    if (!comparison.ignore_case) return left < right;
    return std::ranges::lexicographical_compare(left, right, {}, lower_case, lower_case);
  };
  std::ranges::sort(wanted, before);
  std::ranges::sort(printed, before);
  return std::ranges::equal(wanted, printed, [&](std::string_view left, std::string_view right) {
    return same_word(left, right, comparison);
  });
}

/// How the layout of a line differs from that of the same line of the answer.
std::optional<model::Message> line_difference(std::int64_t number, std::string_view wanted,
                                              std::string_view printed) {
  const auto both_or_neither = [](std::string_view left, std::string_view right) {
    return left.empty() == right.empty();
  };
  const auto position = first_rejected(wanted, printed, Comparison::Mode::exact, both_or_neither);
  if (!position) return std::nullopt;
  const auto due = std::ssize(words(wanted));
  const auto given = std::ssize(words(printed));
  if (given == 0) return model::message("layout-blank-line", number, due);
  if (due == 0) return model::message("layout-blank-answer", number, given);
  if (given != due) return model::message("layout-word-count", number, given, due);
  return *position == 0 ? model::message("layout-leading-spaces", number)
                        : model::message("layout-inner-spaces", number);
}

}  // namespace

bool is_within(double right, double given, model::Tolerance tolerance) {
  // A difference of exactly the tolerance must pass, though neither is exact in binary.
  const double slack = 1e-15 * std::max(std::abs(right), std::abs(given));
  return std::abs(right - given) <=
         std::max(tolerance.absolute, tolerance.relative * std::abs(right)) + slack;
}

Comparison comparison_for(std::string_view answer, Comparison comparison) {
  using enum Comparison::Mode;
  if (comparison.mode == automatic) comparison.mode = is_a_picture(answer) ? lines : words;
  return comparison;
}

bool matches(std::string_view expected, std::string_view actual, const Comparison& comparison) {
  return !first_difference(expected, actual, comparison);
}

std::optional<std::size_t> first_difference(std::string_view expected, std::string_view actual,
                                            const Comparison& comparison) {
  if (comparison.mode == Comparison::Mode::values)
    return same_values(expected, actual, comparison) ? std::nullopt : std::optional<std::size_t>(0);
  return first_rejected(expected, actual, comparison.mode,
                        [&](std::string_view wanted, std::string_view printed) {
                          return same_word(wanted, printed, comparison);
                        });
}

Sides sides_with_answer(std::string_view expected, std::string_view actual,
                        const Comparison& comparison) {
  if (matches(expected, actual, comparison)) return {};
  const auto wanted = words(expected);
  const auto printed = words(actual);
  if (printed.size() <= wanted.size() || comparison.mode == Comparison::Mode::values)
    return {false, false};
  const auto stands_at = [&](std::size_t first) {
    return matches(run_of_words(wanted, 0, wanted.size()),
                   run_of_words(printed, first, wanted.size()), comparison);
  };
  return {stands_at(0), stands_at(printed.size() - wanted.size())};
}

std::optional<ByteRange> answer_within(std::string_view expected, std::string_view actual,
                                       const Comparison& comparison) {
  const Sides sides = sides_with_answer(expected, actual, comparison);
  if (!sides.any()) return std::nullopt;
  const std::size_t count = words(expected).size();
  if (count == 0) return ByteRange{};
  const auto printed = words(actual);
  const auto answer = run_of_words(printed, sides.back ? printed.size() - count : 0, count);
  return ByteRange{static_cast<std::size_t>(answer.begin() - actual.begin()),
                   static_cast<std::size_t>(answer.end() - actual.begin())};
}

NearMiss near_miss(std::string_view expected, std::string_view actual,
                   const Comparison& comparison) {
  if (matches(expected, actual, comparison)) return NearMiss::none;
  if (comparison.mode == Comparison::Mode::values) {
    Comparison any_order = comparison;
    any_order.any_order = Comparison::AnyOrder::all;
    return matches(expected, actual, any_order) ? NearMiss::order : NearMiss::none;
  }
  Comparison any_layout = comparison;
  any_layout.mode = Comparison::Mode::words;
  if (matches(expected, actual, any_layout)) return NearMiss::layout;
  Comparison any_case = comparison;
  any_case.ignore_case = true;
  if (matches(expected, actual, any_case)) return NearMiss::letter_case;
  if (only_rounding_differs(expected, actual, comparison)) return NearMiss::rounding;
  return only_order_differs(expected, actual, comparison) ? NearMiss::order : NearMiss::none;
}

std::optional<model::Message> layout_difference(std::string_view expected,
                                                std::string_view actual) {
  if (expected == actual) return std::nullopt;
  for (std::int64_t number = 1; !expected.empty() || !actual.empty(); ++number) {
    if (auto found = line_difference(number, take_line(expected), take_line(actual))) return found;
  }
  return std::nullopt;
}

std::optional<model::Message> tolerated_integers(std::string_view expected, std::string_view actual,
                                                 const Comparison& comparison) {
  if (!comparison.tolerance || comparison.mode == Comparison::Mode::values) return std::nullopt;
  std::optional<model::Message> clause;
  const auto unremarkable = [&](std::string_view wanted, std::string_view printed) {
    if (wanted == printed) return true;
    if (!same_word(wanted, printed, comparison)) return false;
    const auto right = integer_value(wanted);
    const auto given = integer_value(printed);
    if (right && given && *right != *given)
      clause = model::message("integer-for-integer", printed, wanted);
    return !clause;
  };
  first_rejected(expected, actual, Comparison::Mode::words, unremarkable);
  return clause;
}

}  // namespace upsolve::judging
