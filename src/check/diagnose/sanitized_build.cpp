#include "check/diagnose/sanitized_build.hpp"

#include <thread>

#include "judging/interactor.hpp"
#include "run/sanitizer.hpp"
#include "support/errors.hpp"

namespace upsolve::check {
namespace {

constexpr double kMostSanitizedCpuSeconds = 3;
constexpr double kMostSanitizedSeconds = 6;

}  // namespace

SanitizedBuild::SanitizedBuild(const model::Problem& problem, const run::Source& source,
                               run::BuildOptions options)
    : stop_with_the_check_(options.deadline.stop_token(), [this] { stop_.request_stop(); }) {
  options.sanitize = true;
  options.deadline = Deadline(stop_.get_token());
  program_ = std::async(std::launch::async, [=, this, is_building = problem.is_building] {
    while (is_building() && !is_needed_ && !stop_.stop_requested())
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return run::build(source, options);
  });
}

std::optional<SanitizedBuild::Finding> SanitizedBuild::examine(const Subject& subject,
                                                               std::span<const Tried> cases,
                                                               const OnRun& on_run) {
  is_needed_ = true;
  try {
    const run::Program& program = program_.get();
    run::Runner runner(program);
    const Deadline deadline = Deadline(stop_.get_token()).within(kMostSanitizedSeconds);
    // Naming the line of a fault takes time of its own.
    const model::Limits limits{kMostSanitizedCpuSeconds, subject.limits.megabytes};
    judging::Interactor* interactor = judging::as_interactor(*subject.problem.checker);
    double spent = 0;
    for (const Tried& next : cases) {
      if (spent > kMostSanitizedCpuSeconds) break;
      const Case& tested = next.tested;
      const run::Outcome outcome =
          interactor != nullptr
              ? interactor->talk(runner, limits, tested.input, tested.answer, deadline)
                    .solution.outcome
              : runner.run(tested.input.text(), limits, deadline);
      spent += outcome.cpu_seconds;
      on_run();
      if (auto fault = run::sanitizer_finding(program, outcome))
        return Finding{std::move(*fault), next.tested.input};
    }
  } catch (const run::CompileError&) {
    // The plain build stands: a machine without the sanitizers' libraries only loses this look.
  } catch (const Unavailable&) {
    // So does one on which they cannot start.
  } catch (const Interrupted&) {
    // And so does a program that is too slow under them.
  }
  return std::nullopt;
}

}  // namespace upsolve::check
