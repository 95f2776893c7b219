#include "view/text/hints.hpp"

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

using model::NearMiss;

std::string_view how_it_differs(NearMiss miss) {
  switch (miss) {
    case NearMiss::letter_case: return tr("the outputs differ only in upper and lower case.");
    case NearMiss::rounding: return tr("the numbers are close, and differ only by rounding.");
    case NearMiss::order: return tr("the outputs hold the same words in another order.");
    default: return tr("the outputs differ only in spaces or line ends.");
  }
}

std::string flag_to_try(const model::Counterexample& found) {
  if (is_on_the_page())
    return std::string(tr("If the statement allows that, change how outputs are judged."));
  switch (found.near_miss) {
    case NearMiss::letter_case:
      return std::string(tr("If the statement allows any case, add --ignore-case."));
    case NearMiss::rounding:
      return tr("If the statement allows an error, give it: --tolerance 1e{} accepts this.",
                found.difference.tolerance_exponent.value_or(-4));
    case NearMiss::order:
      if (found.comparison.mode == model::Comparison::Mode::values)
        return std::string(tr("If the statement allows any order, add --any-order all."));
      return std::string(tr("If the statement allows any order, judge with a --checker."));
    default: return std::string(tr("If the judge ignores those, use --compare words."));
  }
}

}  // namespace

std::string_view in_words(NearMiss miss) {
  switch (miss) {
    case NearMiss::letter_case: return tr("only the case differs");
    case NearMiss::rounding: return tr("only the rounding differs");
    case NearMiss::order: return tr("only the order differs");
    case NearMiss::layout: return tr("only the spacing differs");
    default: return "";
  }
}

bool may_be_another_problem(const model::Report& report) {
  // A program for another problem is not mended by one small change.
  const bool has_a_fix =
      report.diagnosis && (report.diagnosis->edit || report.diagnosis->hides_an_edit);
  return report.guess && !has_a_fix && model::is_a_failure(report.verdict) &&
         report.counterexample && report.counterexample->origin == model::Origin::test &&
         report.counterexample->near_miss == NearMiss::none;
}

bool may_be_compared_otherwise(const model::Report& report) {
  if (!report.counterexample) return false;
  const model::Counterexample& found = *report.counterexample;
  // A built-in problem's statement fixes the answer, and a collection knows its comparison.
  const bool is_own = found.format || report.parts || found.from_reference;
  const bool is_the_judges_rule = found.near_miss == NearMiss::layout &&
                                  found.comparison.mode == model::Comparison::Mode::baekjoon;
  const bool has_its_tolerance =
      found.near_miss == NearMiss::rounding && found.comparison.tolerance;
  return is_own && !report.collection && !is_the_judges_rule && !has_its_tolerance;
}

bool is_about_a_collections_files(const model::Report& report, const model::Message& warning) {
  return report.collection &&
         is_listed(warning.id,
                   "helper-passed-over test-passed-over part-is-missing part-leads-outside "
                   "input-is-stray tests-lack-answers tests-are-missing generator-is-constant "
                   "generator-does-not-repeat");
}

std::vector<std::string> hints_for(const model::Report& report) {
  std::vector<std::string> hints;
  if (may_be_another_problem(report)) {
    hints.emplace_back(
        tr("is this the right problem? If not, name the right one before the program."));
  }
  if (!report.counterexample || !model::rejects_the_output(report.verdict)) return hints;
  const model::Counterexample& found = *report.counterexample;
  // A named mistake explains the difference better than its look does.
  const bool is_explained = report.diagnosis && report.diagnosis->mistake;
  if (found.near_miss != NearMiss::none && (!is_explained || found.near_miss != NearMiss::order)) {
    hints.emplace_back(how_it_differs(found.near_miss));
    if (may_be_compared_otherwise(report)) hints.back() += ' ' + flag_to_try(found);
  }
  return hints;
}

std::vector<std::string> doubts_about_the_reference(const model::Report& report) {
  // A collection's references were accepted by the judge.
  if (!report.counterexample || !model::rejects_the_output(report.verdict) ||
      !report.counterexample->from_reference || report.collection)
    return {};
  std::vector<std::string> doubts;
  doubts.emplace_back(
      tr("the reference may be the wrong one; work out this input's answer by hand."));
  // Where a checker has objected, there is one already.
  if (!report.counterexample->ending && report.counterexample->near_miss == NearMiss::none)
    doubts.push_back(in_words(model::message("both-may-be-right")));
  return doubts;
}

}  // namespace upsolve::view
