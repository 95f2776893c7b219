#include "judging/difference.hpp"

#include <algorithm>

#include "judging/compare.hpp"
#include "support/text.hpp"

namespace upsolve::judging {
namespace {

constexpr std::size_t kBytesOfALongResult = 30;

/// The whitespace before a word, or after the last one.
std::string_view gap_before(std::string_view output, std::size_t position) {
  const auto all = words(output);
  return {position == 0 ? output.begin() : all[position - 1].end(),
          position < all.size() ? all[position].begin() : output.end()};
}

/// Shortens two gaps from the front, until they begin with their first difference that counts.
void skip_agreement(std::string_view& wanted, std::string_view& printed,
                    model::Comparison::Mode mode) {
  const auto has_line_end = [](std::string_view gap) { return gap.find('\n') != gap.npos; };
  const bool by_lines = mode != model::Comparison::Mode::exact;
  while (by_lines && has_line_end(wanted) && has_line_end(printed)) {
    wanted.remove_prefix(wanted.find('\n') + 1);
    printed.remove_prefix(printed.find('\n') + 1);
  }
  if (by_lines && (has_line_end(wanted) || has_line_end(printed))) {
    std::string_view& broken = has_line_end(wanted) ? wanted : printed;
    broken.remove_prefix(broken.find('\n'));
    return;
  }
  const auto common = std::ranges::mismatch(wanted, printed).in1 - wanted.begin();
  wanted.remove_prefix(common);
  printed.remove_prefix(common);
}

model::Difference::Spacing spacing_before(std::size_t word, std::string_view expected,
                                          std::string_view actual, model::Comparison::Mode mode) {
  std::string_view wanted = gap_before(expected, word);
  std::string_view printed = gap_before(actual, word);
  skip_agreement(wanted, printed, mode);
  return {static_cast<std::size_t>(wanted.data() - expected.data()),
          static_cast<std::size_t>(printed.data() - actual.data())};
}

bool starts_with_words(std::string_view output, std::string_view line) {
  const auto difference = first_difference(line, output);
  return !difference || *difference == words(line).size();
}

bool output_was_cut(const model::Counterexample& found) {
  return found.truncated && found.actual.size() >= found.errors.size();
}

/// The last word of an output that was cut may be only a part of one, so it is never blamed.
std::optional<std::size_t> first_sure_difference(std::string_view expected,
                                                 const model::Counterexample& found,
                                                 model::Comparison::Mode mode) {
  model::Comparison comparison = found.comparison;
  comparison.mode = mode;
  const auto word = first_difference(expected, found.actual, comparison);
  if (word && output_was_cut(found) && *word + 1 >= words(found.actual).size()) return std::nullopt;
  return word;
}

/// The strictest of the tolerances that statements commonly give which accepts the output.
int tolerance_exponent(std::string_view expected, const model::Counterexample& found) {
  const auto accepts = [&](double tolerance) {
    model::Comparison looser = found.comparison;
    looser.tolerance = tolerance;
    return matches(expected, found.actual, looser);
  };
  static_assert(kWidestRounding == 1e-4);
  if (accepts(1e-6)) return -6;
  return accepts(1e-5) ? -5 : -4;
}

}  // namespace

void mark_difference(model::Verdict verdict, model::Counterexample& found,
                     const std::optional<std::string>& heading) {
  model::Difference& difference = found.difference = {};
  if (!found.expected) return;
  if (heading && starts_with_words(found.actual, *heading) &&
      !starts_with_words(*found.expected, *heading)) {
    difference.heading = heading;
  }
  // A run that ended badly is not wrong for what it had yet to print. A checker's objection is an
  // ending too, and a checker may accept other outputs than the expected one.
  if (!model::rejects_the_output(verdict) || found.ending) return;

  if (found.near_miss == model::NearMiss::none && !output_was_cut(found))
    found.near_miss = near_miss(*found.expected, found.actual, found.comparison);
  if (found.comparison.mode == model::Comparison::Mode::values) {
    // A mark helps only in a long result, and only where the same values have the same text.
    const bool is_canonical = found.comparison.any_order == model::Comparison::AnyOrder::none &&
                              !found.comparison.tolerance &&
                              found.expected->find(", ") == std::string::npos;
    if (!is_canonical ||
        std::max(found.expected->size(), found.actual.size()) < kBytesOfALongResult)
      return;
  }
  const std::string expected = found.expected_with_heading();
  if (found.near_miss == model::NearMiss::rounding)
    difference.tolerance_exponent = tolerance_exponent(expected, found);
  if (verdict == model::Verdict::extra_output)
    difference.answer = answer_within(expected, found.actual, found.comparison);
  difference.word = first_sure_difference(expected, found, model::Comparison::Mode::words);
  if (difference.word) return;
  if (const auto word = first_sure_difference(expected, found, found.comparison.mode))
    difference.spacing = spacing_before(*word, expected, found.actual, found.comparison.mode);
}

}  // namespace upsolve::judging
