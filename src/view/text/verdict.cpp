#include "view/text/verdict.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.hpp"

namespace upsolve::view {

using model::Verdict;

std::string in_words(Verdict verdict) {
  std::string text(model::name(verdict));
  std::ranges::replace(text, '-', ' ');
  return text;
}

Ink ink_of(Verdict verdict) {
  if (verdict == Verdict::passed) return Ink::green;
  return verdict == Verdict::not_run || verdict == Verdict::extra_output ? Ink::yellow : Ink::red;
}

std::string limit_of_pass(const model::Report& report) {
  if (report.verdict != Verdict::passed || !report.judged) return "";
  if (*report.judged == 0) return "only crashes and time were looked for";
  if (*report.judged >= report.inputs) return "";
  return fmt::format("only {} judged", counted(*report.judged, "output"));
}

std::string grounds_of_pass(const model::Report& report) {
  const std::string inputs = counted(report.inputs, "input");
  const std::string limit = limit_of_pass(report);
  if (report.judged == 0) return fmt::format("but no output was judged: on {}, {}", inputs, limit);
  return fmt::format("{} found no failure{}{}", inputs, limit.empty() ? "" : ", with ", limit);
}

// A run that was cut off is not wrong for what it had yet to print, and the last word of an output
// that was cut may be only a part of one.
std::optional<std::size_t> difference_under(const model::Comparison& comparison, Verdict verdict,
                                            const model::Counterexample& found) {
  if (verdict != Verdict::wrong_answer && verdict != Verdict::extra_output) return std::nullopt;
  // A checker gives an ending, and takes other answers than the expected one.
  if (!found.expected || !found.ending.empty()) return std::nullopt;
  const auto difference = judging::first_difference(*found.expected, found.actual, comparison);
  const bool output_was_cut = found.truncated && found.actual.size() >= found.errors.size();
  if (difference && output_was_cut && *difference + 1 >= words(found.actual).size()) {
    return std::nullopt;
  }
  return difference;
}

std::optional<std::size_t> word_to_mark(Verdict verdict, const model::Counterexample& found) {
  model::Comparison by_words = found.comparison;
  by_words.mode = model::Comparison::Mode::words;
  return difference_under(by_words, verdict, found);
}

std::optional<model::ByteRange> answer_among_extra(Verdict verdict,
                                                   const model::Counterexample& found) {
  if (verdict != Verdict::extra_output || !found.expected) return std::nullopt;
  return judging::answer_within(*found.expected, found.actual, found.comparison);
}

}  // namespace upsolve::view
