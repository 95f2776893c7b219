#include "check/sanitize.hpp"

#include "format/write.hpp"
#include "run/sanitizer.hpp"
#include "support/errors.hpp"

namespace upsolve::check {
namespace {

constexpr double kMostSanitizedSeconds = 3;

}  // namespace

Sanitized::Sanitized(const run::Source& source, bool sandbox)
    : program_(std::async(std::launch::async, [source, sandbox] {
        return run::build(source, {.sandbox = sandbox, .sanitize = true});
      })) {}

std::optional<Sanitized::Finding> Sanitized::examine(const Subject& subject,
                                                     std::span<const Tried> cases,
                                                     const OnRun& on_run) {
  try {
    const run::Program program = program_.get();
    run::Runner runner(program);
    double spent = 0;
    for (const Tried& next : cases) {
      if (spent > kMostSanitizedSeconds) break;
      std::string input = format::write(subject.problem.format, next.tested.input);
      const run::Outcome outcome = runner.run(input, subject.limits);
      spent += outcome.cpu_seconds;
      on_run();
      if (auto text = run::sanitizer_finding(program, outcome)) {
        return Finding{std::move(*text), std::move(input)};
      }
    }
  } catch (const run::CompileError&) {
    // The plain build stands: a machine without the sanitizers' libraries only loses this look.
  } catch (const Unavailable&) {
    // So does one on which they cannot start.
  }
  return std::nullopt;
}

}  // namespace upsolve::check
