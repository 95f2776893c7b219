#include "check/parts/layout_trial.hpp"

#include <fmt/ranges.h>

#include "support/text.hpp"

namespace upsolve::check {
namespace {

std::string tidied(std::string_view text) {
  std::string tidy;
  for (const std::string_view line : lines(text)) {
    if (const auto all = words(line); !all.empty())
      tidy += fmt::format("{}\n", fmt::join(all, " "));
  }
  return tidy;
}

}  // namespace

void require_a_fair_layout(CaseRunner& runner, const Tried& failure, const Deadline& deadline) {
  const Problem& problem = runner.subject().problem;
  const Case& odd = failure.tested;
  if (!odd.test.empty() || problem.inputs->facts().knows_what_is_legal) return;
  const std::optional<model::Input> input =
      problem.inputs->admit(tidied(odd.input.text()), deadline).input;
  if (!input || *input == odd.input) return;
  const Case tidy{{*input},
                  problem.oracle->answer(*input, model::Oracle::Effort::insist, deadline)};
  if (odd.answer && (!tidy.answer || tidy.answer->text != odd.answer->text)) return;
  if (runner.fresh(tidy, runner.subject().limits.seconds, deadline).failed()) return;
  throw model::ProblemError(
      model::message("generator-layout-is-odd", model::mention_input(odd.input.text())));
}

}  // namespace upsolve::check
