#include "check/judge.hpp"

#include <fmt/core.h>

#include <cstring>

#include "format/write.hpp"
#include "support/text.hpp"

namespace upsolve::check {

using model::Verdict;
using run::Ending;

namespace {

constexpr std::size_t kMostShownBytes = 64 << 10;

std::string describe_ending(const Subject& subject, const run::Outcome& outcome) {
  switch (outcome.ending) {
    case Ending::exited:
      return outcome.code == 0 ? "" : fmt::format("exit status {}", outcome.code);
    case Ending::signalled:
      return fmt::format("signal {}: {}", outcome.code, strsignal(outcome.code));
    case Ending::out_of_time:
      return fmt::format("still {} after {:g} s; the limit is {:g} s",
                         outcome.cpu_seconds < subject.limits.seconds ? "waiting" : "running",
                         subject.seconds_allowed(), subject.limits.seconds);
    case Ending::out_of_memory:
      return fmt::format("needed more than {} MB", subject.limits.megabytes);
    default: return "stopped, since its output would not end";
  }
}

}  // namespace

Verdict Attempt::verdict_given(Sides usual) const {
  const bool misplaced = verdict == Verdict::extra_output && !(sides & usual).any();
  return misplaced ? Verdict::wrong_answer : verdict;
}

bool Attempt::failed(Sides usual) const {
  const Verdict given = verdict_given(usual);
  return given != Verdict::passed && given != Verdict::extra_output;
}

Attempt Judge::fresh(const Case& tried) {
  const std::string input = format::write(subject_.problem.format, tried.input);
  return judged(tried, input,
                runner_.run(input, {subject_.seconds_allowed(), subject_.limits.megabytes}));
}

Attempt Judge::warm(const Case& tried, double seconds) {
  const std::string input = format::write(subject_.problem.format, tried.input);
  return judged(tried, input, runner_.run_warm(input, {seconds, subject_.limits.megabytes}));
}

Attempt Judge::attempt(const Case& tried) {
  if (tried.timed) return fresh(tried);
  Attempt first = warm(tried, subject_.limits.seconds);
  const bool cut_short = first.verdict == Verdict::time_limit;
  if (!cut_short && !(first.outcome.warm && first.failed())) return first;
  Attempt second = fresh(tried);
  if (!cut_short && !second.failed()) distrust_warm();
  ++second.runs;
  return second;
}

Attempt Judge::judged(const Case& tried, const std::string& input, run::Outcome outcome) const {
  const auto verdict = [&](Verdict given, Sides sides = {}) {
    return Attempt{given, sides, std::move(outcome)};
  };
  if (outcome.ending == Ending::out_of_time) return verdict(Verdict::time_limit);
  if (outcome.ending == Ending::out_of_memory) return verdict(Verdict::memory_limit);
  if (outcome.ending == Ending::too_much_output) return verdict(Verdict::output_limit);
  if (!outcome.succeeded()) return verdict(Verdict::runtime_error);

  const model::Problem& problem = subject_.problem;
  // A checker can do without an answer only where it never gets one.
  if (problem.checker && (tried.answered || (!problem.reference && problem.tests.empty()))) {
    const auto answer = tried.answered ? std::optional(tried.expected) : std::nullopt;
    const std::optional<std::string> objection = problem.checker(input, outcome.output, answer);
    Attempt checked = verdict(objection ? Verdict::wrong_answer : Verdict::passed);
    if (objection) checked.objection = "the checker says: " + *objection;
    return checked;
  }
  if (!tried.answered) return verdict(Verdict::passed);

  std::vector<std::string> accepted = {tried.expected};
  if (const auto& heading = problem.verdict_lines) {
    accepted.push_back(heading->legal + "\n" + tried.expected);
  }
  Sides sides{false, false};
  for (const std::string& answer : accepted) {
    if (matches(answer, outcome.output, problem.comparison)) return verdict(Verdict::passed);
    const Sides found = sides_with_answer(answer, outcome.output, problem.comparison);
    sides = {sides.front || found.front, sides.back || found.back};
  }
  return verdict(sides.any() ? Verdict::extra_output : Verdict::wrong_answer, sides);
}

model::Counterexample counterexample(const Subject& subject, const Case& tried,
                                     const Attempt& attempt) {
  const run::Outcome& outcome = attempt.outcome;
  const model::Problem& problem = subject.problem;
  return {.input = format::write(subject.problem.format, tried.input),
          .expected = tried.answered ? std::optional(valid_utf8(tried.expected)) : std::nullopt,
          .actual = valid_utf8(std::string_view(outcome.output).substr(0, kMostShownBytes)),
          .errors = valid_utf8(std::string_view(outcome.errors).substr(0, kMostShownBytes)),
          .truncated = std::max(outcome.output.size(), outcome.errors.size()) > kMostShownBytes,
          .ending = attempt.objection + describe_ending(subject, outcome),
          .comparison = problem.comparison,
          .format = problem.is_users() ? std::optional(problem.format.source) : std::nullopt};
}

}  // namespace upsolve::check
