// A missing flush is proved by running the dialogue again with unbuffered output. Closing the
// program's input and watching for more output would prove nothing, since a program that reads too
// much also goes on at that point.
#include "check/verdict/deadlock.hpp"

#include "judging/interactor.hpp"
#include "run/adapt/unbuffered.hpp"

namespace upsolve::check {
namespace {

model::Message how_to_flush(std::string_view language) {
  using model::message;
  if (language == "c") return message("flush-in-c");
  if (language == "cpp") return message("flush-in-cpp");
  if (language == "python" || language == "pypy") return message("flush-in-python");
  if (language == "java" || language == "kotlin" || language == "rust")
    return message("flush-the-writer", "flush()");
  if (language == "go" || language == "csharp") return message("flush-the-writer", "Flush()");
  return message("flush-the-output");
}

/// What the program says with unbuffered output. None where that cannot be tried.
std::optional<std::string> said_unbuffered(const Subject& subject, const Case& tested,
                                           const Deadline& deadline) {
  try {
    const std::optional<run::Program> copy = run::with_unbuffered_output(subject.program, deadline);
    if (!copy) return std::nullopt;
    run::Runner runner(*copy);
    return judging::as_interactor(*subject.problem.checker)
        ->talk(runner, subject.limits, tested.input, tested.answer, deadline)
        .solution.outcome.output;
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

}  // namespace

model::Diagnosis explain_deadlock(const Subject& subject, const Tried& failure, const OnRun& on_run,
                                  const Deadline& deadline) {
  using model::message;
  const std::string& said = failure.attempt.outcome.output;
  const std::optional<std::string> unbuffered = said_unbuffered(subject, failure.tested, deadline);
  if (unbuffered) on_run();
  const model::Message remedy = how_to_flush(subject.program.language);
  if (unbuffered && unbuffered->size() > said.size() && unbuffered->starts_with(said))
    return {"missing-flush", {message("missing-flush", remedy)}};
  if (!said.empty() && said.back() != '\n') return {.sentences = {message("unfinished-line")}};
  if (unbuffered == said) return {.sentences = {message("waits-in-vain")}};
  return {.sentences = {message("waits-or-lacks-a-flush", remedy)}};
}

}  // namespace upsolve::check
