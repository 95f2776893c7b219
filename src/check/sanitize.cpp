#include "check/sanitize.hpp"

#include "format/read/write.hpp"
#include "run/sanitizer.hpp"
#include "support/errors.hpp"

namespace upsolve::check {
namespace {

constexpr double kMostSanitizedSeconds = 3;

}  // namespace

Sanitized::Sanitized(const run::Source& source, bool sandbox)
    : program_(std::async(std::launch::async, [source, sandbox, stop = stop_.get_token()] {
        run::BuildOptions options{.sandbox = sandbox, .sanitize = true};
        options.deadline = Deadline(stop);
        return run::build(source, options);
      })) {}

std::optional<Sanitized::Finding> Sanitized::examine(const Subject& subject,
                                                     std::span<const Tried> cases,
                                                     const OnRun& on_run) {
  try {
    const run::Program program = program_.get();
    run::Runner runner(program);
    const Deadline deadline = Deadline().within(2 * kMostSanitizedSeconds);
    double spent = 0;
    for (const Tried& next : cases) {
      if (spent > kMostSanitizedSeconds) break;
      std::string input = format::write(subject.problem.format, next.tested.input);
      const run::Outcome outcome = runner.run(input, subject.limits, deadline);
      spent += outcome.cpu_seconds;
      on_run();
      if (auto text = run::sanitizer_finding(program, outcome)) {
        return Finding{std::move(*text), std::move(input)};
      }
    }
  } catch (const run::CompileError&) {
    // The plain build stands: a machine without the sanitizers' libraries only loses this look.
  } catch (const Interrupted&) {
    // So does a program that is too slow under them.
  } catch (const Unavailable&) {
    // And so does a machine on which they cannot start.
  }
  return std::nullopt;
}

}  // namespace upsolve::check
