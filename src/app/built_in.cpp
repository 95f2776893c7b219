#include "app/built_in.hpp"

#include "format/read/read.hpp"
#include "judging/compare.hpp"
#include "judging/difference.hpp"
#include "problems/problems.hpp"
#include "support/translation.hpp"

namespace upsolve::app {

std::vector<model::Description> built_in_descriptions() {
  std::vector<model::Description> all;
  for (const auto& problem : problems::all()) all.push_back(problems::describe(problem));
  return all;
}

void mark_saved(model::Report& report) {
  if (!report.counterexample) return;
  model::Counterexample& found = *report.counterexample;
  std::optional<std::string> heading;
  if (const auto* problem = problems::find(report.problem);
      problem != nullptr && problem->verdict_lines)
    heading = problem->verdict_lines->legal;
  // The check saw the whole output, so its word on a near miss stands.
  const model::NearMiss saved = found.near_miss;
  const bool only_differs = report.reason == model::Reason::needs_a_checker ||
                            report.reason == model::Reason::unread_guarantee;
  judging::mark_difference(only_differs ? model::Verdict::wrong_answer : report.verdict, found,
                           heading);
  found.near_miss = saved;
}

std::optional<model::Explanation> explain_counterexample(const model::Report& report) {
  const auto* problem = problems::find(report.problem);
  const auto& found = report.counterexample;
  if (problem == nullptr || !found || !found->expected) return std::nullopt;
  // Saved results may come from a user's problem that only shares its name with this one, so the
  // input must be legal here and have the expected answer.
  try {
    model::Explanation explanation = problem->explain(format::read(problem->format, found->input));
    if (!judging::answer_within(explanation.answer, *found->expected)) return std::nullopt;
    return explanation;
  } catch (const UserError&) {
    return std::nullopt;
  }
}

std::string hint_for_mistake(std::string_view problem, std::string_view mistake) {
  if (const auto* built_in = problems::find(problem)) {
    for (const auto& listed : built_in->mistakes) {
      if (listed.id == mistake) return std::string(tr(listed.hint));
    }
  }
  return "";
}

}  // namespace upsolve::app
