#include "view/text/hints.hpp"

#include <fmt/core.h>

#include "judging/compare.hpp"

namespace upsolve::view {
namespace {

using model::NearMiss;

/// The first of the tolerances that statements commonly give which accepts the output.
std::string_view tolerance_that_would_do(const model::Counterexample& found) {
  const auto accepts = [&](double tolerance) {
    model::Comparison looser = found.comparison;
    looser.tolerance = tolerance;
    return found.expected && judging::matches(*found.expected, found.actual, looser);
  };
  static_assert(judging::kWidestRounding == 1e-4);
  if (accepts(1e-6)) return "1e-6";
  return accepts(1e-5) ? "1e-5" : "1e-4";
}

std::string_view how_it_differs(NearMiss miss) {
  switch (miss) {
    case NearMiss::letter_case: return "the outputs differ only in upper and lower case.";
    case NearMiss::rounding: return "the numbers are close, and differ only by rounding.";
    case NearMiss::order: return "the outputs hold the same words in another order.";
    default: return "the outputs differ only in spaces or line ends.";
  }
}

std::string flag_to_try(const model::Counterexample& found) {
  switch (found.near_miss) {
    case NearMiss::letter_case: return "If the statement allows any case, add --ignore-case.";
    case NearMiss::rounding:
      return fmt::format("If the statement allows an error, give it: --tolerance {} accepts this.",
                         tolerance_that_would_do(found));
    case NearMiss::order: return "If the statement allows any order, judge with a --checker.";
    default: return "If the judge ignores those, use --compare words.";
  }
}

}  // namespace

std::string_view in_words(NearMiss miss) {
  switch (miss) {
    case NearMiss::letter_case: return "only the case differs";
    case NearMiss::rounding: return "only the rounding differs";
    case NearMiss::order: return "only the order differs";
    case NearMiss::layout: return "only the spacing differs";
    default: return "";
  }
}

std::vector<std::string> hints_for(const model::Report& report) {
  const bool output_rejected = report.verdict == model::Verdict::wrong_answer ||
                               report.verdict == model::Verdict::extra_output;
  if (!report.counterexample || !output_rejected) return {};
  const model::Counterexample& found = *report.counterexample;
  std::vector<std::string> hints;
  if (found.near_miss != NearMiss::none) {
    hints.emplace_back(how_it_differs(found.near_miss));
    if (found.format) hints.back() += ' ' + flag_to_try(found);
  }
  if (found.from_reference) {
    hints.emplace_back("the reference may be the wrong one; work out this input's answer by hand.");
  }
  return hints;
}

}  // namespace upsolve::view
