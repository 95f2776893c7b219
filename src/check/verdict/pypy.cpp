#include "check/verdict/pypy.hpp"

#include "run/sandbox/process.hpp"
#include "run/traceback.hpp"

namespace upsolve::check {
namespace {

bool is_too_deep(const run::Program& program, const run::Outcome& outcome) {
  return run::crash_of(program, outcome).cause == run::Crash::Cause::too_deep;
}

}  // namespace

std::optional<PypyTrial> try_pypy(const Subject& subject, const run::Source& source,
                                  const run::BuildOptions& building, const Findings& findings) {
  using model::message;
  const std::optional<Tried>& failed = findings.failure ? findings.failure : findings.slow_run;
  if (subject.program.language != "python" || source.language || !failed) return std::nullopt;
  const run::Outcome& outcome = failed->attempt.outcome;
  const bool is_slow = outcome.cpu_seconds > subject.limits.seconds;
  if (!is_slow && !is_too_deep(subject.program, outcome)) return std::nullopt;

  run::Source as_pypy = source;
  as_pypy.language = "pypy";
  try {
    const Subject under_pypy{subject.problem, run::build(as_pypy, building), subject.limits};
    const Attempt attempt =
        CaseRunner(under_pypy).fresh(failed->tested, subject.limits.seconds, building.deadline);
    if (!attempt.outcome.succeeded()) return PypyTrial{message("pypy-does-not-help")};
  } catch (const Unavailable&) {
    // Where PyPy is installed, it lacks a library or a feature that the program uses.
    if (run::find_command("pypy3")) return std::nullopt;
    return PypyTrial{message("pypy-may-help")};
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
  const model::Message fault = is_slow ? message("is-too-slow") : message("recurses-too-deeply");
  return PypyTrial{message("checked-under-pypy", fault), as_pypy};
}

}  // namespace upsolve::check
