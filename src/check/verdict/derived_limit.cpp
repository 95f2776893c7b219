#include "check/verdict/derived_limit.hpp"

#include <cmath>

#include "run/helper_program.hpp"

namespace upsolve::check {
namespace {

constexpr double kMostSecondsOfAnAcceptedRun = 60;

double limit_for(const model::JudgeRules::DerivedTime& rule, double slowest) {
  return std::max(1.0, std::ceil(slowest * rule.multiplier / rule.resolution)) * rule.resolution;
}

/// Stops once the limit is known to be at least `enough`, so the slow input's test comes first.
void time_accepted_solutions(const Subject& subject, const model::Input& slow, double enough,
                             const Deadline& deadline) {
  const Problem& problem = subject.problem;
  AcceptedTimes& times = *problem.accepted_times;
  std::ranges::stable_sort(times.tests, std::greater(), [&](const model::Test& test) {
    return std::pair(test.input == slow, test.input.text().size());
  });
  for (const model::Test& test : times.tests) {
    for (std::size_t which = 0; which < times.solutions.size(); ++which) {
      if (limit_for(*problem.description.rules.derived_time, times.slowest.value_or(0)) >= enough)
        return;
      if (!times.timed.emplace(which, test.input.hash()).second) continue;
      std::optional<run::Outcome> outcome;
      try {
        if (const auto solution = times.solutions[which](deadline)) {
          const Subject accepted{problem, solution->program(), subject.limits};
          const Case tested{{test.input}, test.input.details().answer, test.name};
          outcome =
              CaseRunner(accepted).fresh(tested, kMostSecondsOfAnAcceptedRun, deadline).outcome;
        }
      } catch (const Unavailable&) {
        outcome.reset();  // It needs a library that is not here.
      }
      if (!outcome || !outcome->succeeded()) times.is_partial = true;
      if (outcome && (outcome->succeeded() || outcome->ending == run::Ending::out_of_time))
        times.slowest = std::max(times.slowest.value_or(0), outcome->cpu_seconds);
    }
  }
}

}  // namespace

model::JudgeLimits least_limits(const model::Description& problem) {
  return {.base = {limit_for(*problem.rules.derived_time, 0), problem.limits.base.megabytes},
          .same_time_for_all = true,
          .same_memory_for_all = problem.limits.same_memory_for_all};
}

std::optional<Problem> settle_derived_limit(const Subject& subject, const Options& options,
                                            Findings& findings) {
  const bool was_stopped = findings.record.failure == model::Verdict::time_limit;
  if (!subject.problem.accepted_times || (!was_stopped && !findings.slow_run)) return std::nullopt;
  const Tried& slow = was_stopped ? *findings.failure : *findings.slow_run;
  const double enough =
      was_stopped ? HUGE_VAL : slow.attempt.outcome.cpu_seconds / options.time_factor;
  time_accepted_solutions(subject, slow.tested.input, enough, Deadline(options.stop));

  const AcceptedTimes& times = *subject.problem.accepted_times;
  if (was_stopped && !times.slowest) {
    throw model::ProblemError(model::message("time-limit-is-unknown", slow.attempt.seconds_given,
                                             model::mention_input(slow.tested.input.text())));
  }
  const double limit =
      limit_for(*subject.problem.description.rules.derived_time, times.slowest.value_or(0));
  if (limit >= enough || !times.slowest) {
    findings.slow_run.reset();
    findings.record.slow_run.reset();
    return std::nullopt;
  }
  Problem timed = subject.problem;
  timed.description.limits.base.seconds = limit;
  timed.description.limits.assumed = times.is_partial;
  timed.accepted_times.reset();
  return timed;
}

}  // namespace upsolve::check
