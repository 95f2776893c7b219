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

std::string in_words(const model::TestResult& test) {
  if (!test.verdict) return "stopped";
  return test.verdict == Verdict::passed && !test.judged ? "no answer" : in_words(*test.verdict);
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
  if (report.tried_every_input)
    return fmt::format("on every legal input: there are {}", with_commas(report.inputs));
  if (report.judged == 0) return fmt::format("but no output was judged: on {}, {}", inputs, limit);
  return fmt::format("{} found no failure{}{}", inputs, limit.empty() ? "" : ", with ", limit);
}

}  // namespace upsolve::view
