#include "check/cases/sanitized_build.hpp"

#include <thread>

#include "judging/interactor.hpp"

namespace upsolve::check {
namespace {

constexpr double kSecondsForASanitizedRun = 3;

/// Starting the sanitizers takes far longer than a small input, and most runs find nothing.
run::Outcome run_sanitized(run::Runner& runner, const model::Input& input,
                           const model::Limits& limits, const Deadline& deadline) {
  if (input.details().files.empty()) {
    run::Outcome warm = runner.run_warm(input.text(), limits, deadline, input.details().arguments);
    if (!warm.warm || !warm.crashed()) return warm;
    // One finding makes more likely, and each would be run twice.
    runner.distrust_warm();
  }
  return runner.run(input.text(), limits, deadline, run::extras_of(input));
}

}  // namespace

SanitizedBuild::SanitizedBuild(const Problem& problem, Build build, const std::stop_token& stop)
    : problem_(problem), stop_with_the_check_(stop, [this] { stop_.request_stop(); }) {
  program_ = std::async(std::launch::async, [this, build = std::move(build)] {
    while (problem_.is_building() && !is_needed_ && !stop_.stop_requested())
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return build(Deadline(stop_.get_token()));
  });
}

std::optional<run::SanitizerFinding> SanitizedBuild::finding_on(const Case& tested,
                                                                std::int64_t megabytes) {
  is_needed_ = true;
  try {
    const run::Program& program = program_.get();
    if (!runner_) runner_.emplace(program);
    const Deadline deadline(stop_.get_token());
    const model::Limits limits{kSecondsForASanitizedRun, megabytes};
    judging::Interactor* interactor = judging::as_interactor(*problem_.checker);
    const run::Outcome outcome =
        interactor != nullptr
            ? interactor->talk(*runner_, limits, tested.input, tested.answer, deadline)
                  .solution.outcome
            : run_sanitized(*runner_, tested.input, limits, deadline);
    seconds_spent_ +=
        outcome.ending == run::Ending::out_of_time ? limits.seconds : outcome.cpu_seconds;
    return run::sanitizer_finding(program, outcome);
  } catch (const std::runtime_error&) {
    // The plain build stands: a machine without the sanitizers only loses this look.
    return std::nullopt;
  }
}

}  // namespace upsolve::check
