#include "diagnosis/locate/mutant_runs.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr double kLeastSecondsOfAMutant = 0.012;
constexpr double kSlowdownOfAMutant = 4;
constexpr std::size_t kTimingsForAJob = 2;

}  // namespace

MutantRuns::MutantRuns(const Evidence& evidence, const run::Program& built, const Sample& sample)
    : evidence_(evidence), runners_(evidence.runners_of(built)) {
  runners_.set_arguments(probe_arguments(0, Probe::nothing, 2 * kSecondsForANewInput));
  // A fix may make a failing run as long as a passing one, so both kinds are timed.
  for (const Evidence::Runs* kind : {&sample.failing, &sample.passing}) {
    if (kind->empty() || kind->front()->attempt.outcome.passed_a_limit()) continue;
    std::vector<double> seconds(kTimingsForAJob * runners_.jobs());
    runners_.for_each(seconds.size(), [&](CaseRunner& runner, std::size_t at) {
      seconds[at] =
          evidence.run(runner, kind->front()->tested, 3 * kSecondsForANewInput).outcome.cpu_seconds;
    });
    seconds_unchanged_ = std::max(seconds_unchanged_, std::ranges::min(seconds));
  }
}

double MutantRuns::seconds_for(const Tried& tried) const {
  const run::Outcome& own = tried.attempt.outcome;
  const double start = run::seconds_to_start(runners_.subject().program);
  const bool is_timed = !own.passed_a_limit() && (own.warm || start == 0);
  return kLeastSecondsOfAMutant + start / 2 +
         kSlowdownOfAMutant * std::max(seconds_unchanged_, is_timed ? own.cpu_seconds : 0);
}

Reaction MutantRuns::reaction(CaseRunner& runner, int mutant, const Tried& tried) const {
  const double seconds = seconds_for(tried);
  runner.arguments = probe_arguments(mutant, Probe::nothing, seconds);
  const Attempt attempt = evidence_.run(runner, tried.tested, seconds + kSecondsForANewInput);
  if (attempt.outcome.passed_a_limit()) runner.forget_lost_workers();
  if (evidence_.passes(attempt)) return Reaction::right;
  const run::Outcome& own = tried.attempt.outcome;
  if (!attempt.outcome.succeeded()) return own.succeeded() ? Reaction::dies : Reaction::same;
  return own.succeeded() && words(attempt.outcome.output) == words(own.output) ? Reaction::same
                                                                               : Reaction::changed;
}

CaseRunners& MutantRuns::of(int mutant) {
  runners_.set_arguments(probe_arguments(
      mutant, Probe::nothing, kSecondsForANewInput + kSlowdownOfAMutant * seconds_unchanged_));
  return runners_;
}

}  // namespace upsolve::diagnosis
