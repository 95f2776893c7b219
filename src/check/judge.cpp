#include "check/judge.hpp"

#include <fmt/core.h>

#include <cstring>

#include "check/assistant.hpp"
#include "format/read/write.hpp"
#include "judging/difference.hpp"
#include "support/text.hpp"

namespace upsolve::check {

using model::Verdict;
using run::Ending;

namespace {

constexpr std::size_t kMostShownBytes = 64 << 10;
constexpr double kSecondsToSuspectALoop = 1.5;

std::string describe_ending(const Subject& subject, const Attempt& attempt) {
  const run::Outcome& outcome = attempt.outcome;
  switch (outcome.ending) {
    case Ending::exited:
      return outcome.code == 0 ? "" : fmt::format("exit status {}", outcome.code);
    case Ending::signalled:
      return fmt::format("signal {}: {}", outcome.code, strsignal(outcome.code));
    case Ending::out_of_time:
      return fmt::format("still {} after {:g} s; the limit is {:g} s",
                         outcome.cpu_seconds < subject.limits.seconds ? "waiting" : "running",
                         attempt.seconds_given, subject.limits.seconds);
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

bool Attempt::failed(Sides usual) const { return is_a_failure(verdict_given(usual)); }

model::Limits Judge::limits_for(const Case& tried, double seconds) const {
  model::Limits limits{seconds, subject_.limits.megabytes};
  if (tried.answered) {
    limits.output_bytes = std::max(limits.output_bytes, 2 * std::ssize(tried.expected));
  } else if (!subject_.problem.reference) {
    limits.output_bytes = kMostOutputBytes;
  }
  return limits;
}

Attempt Judge::fresh(const Case& tried, double seconds, const Deadline& deadline) {
  const std::string input = format::write(subject_.problem.format, tried.input);
  return judged(tried, input, runner_.run(input, limits_for(tried, seconds), deadline), seconds,
                deadline);
}

Attempt Judge::warm(const Case& tried, double seconds, const Deadline& deadline) {
  const std::string input = format::write(subject_.problem.format, tried.input);
  return judged(tried, input, runner_.run_warm(input, limits_for(tried, seconds), deadline),
                seconds, deadline);
}

Attempt Judge::attempt(const Case& tried, const Deadline& deadline) {
  const double allowed = subject_.seconds_allowed();
  const bool wary = subject_.suspects_endless_loops && allowed > 2 * kSecondsToSuspectALoop &&
                    tried.input.value_count() <= kMostValuesOfASmallInput;
  if (tried.timed && !wary) return fresh(tried, allowed, deadline);
  const double seconds = wary ? kSecondsToSuspectALoop : subject_.limits.seconds;
  Attempt first = tried.timed ? fresh(tried, seconds, deadline) : warm(tried, seconds, deadline);
  const bool cut_short = first.verdict == Verdict::time_limit;
  first.suspected = wary && cut_short;
  if (first.suspected || (!cut_short && !(first.outcome.warm && first.failed()))) return first;
  Attempt second = fresh(tried, allowed, deadline);
  if (!cut_short && !second.failed()) distrust_warm();
  ++second.runs;
  return second;
}

Attempt Judge::judged(const Case& tried, const std::string& input, run::Outcome outcome,
                      double seconds, const Deadline& deadline) const {
  const model::Problem& problem = subject_.problem;
  Attempt attempt{.outcome = std::move(outcome), .seconds_given = seconds};
  const Ending ending = attempt.outcome.ending;
  // Run the checker without an expected answer only if there is no reference and no test.
  const bool checks =
      problem.checker && (tried.answered || (!problem.reference && problem.tests.empty()));
  if (ending == Ending::out_of_time) {
    attempt.verdict = Verdict::time_limit;
  } else if (ending == Ending::out_of_memory) {
    attempt.verdict = Verdict::memory_limit;
  } else if (ending == Ending::too_much_output) {
    // The answer that the reference could not give may be just as long.
    if (tried.answered || !problem.reference) attempt.verdict = Verdict::output_limit;
  } else if (!attempt.outcome.succeeded()) {
    attempt.verdict = Verdict::runtime_error;
  } else if (checks) {
    const auto answer = tried.answered ? std::optional(tried.expected) : std::nullopt;
    if (const auto objection = problem.checker(input, attempt.outcome.output, answer, deadline)) {
      attempt.verdict = Verdict::wrong_answer;
      attempt.objection = "the checker says: " + *objection;
    }
    attempt.judged = true;
  } else if (tried.answered) {
    compare(tried, attempt);
    attempt.judged = true;
  }
  return attempt;
}

void Judge::compare(const Case& tried, Attempt& attempt) const {
  const model::Problem& problem = subject_.problem;
  const model::Comparison& comparison = problem.comparison;
  const std::string& output = attempt.outcome.output;
  if (output == tried.expected) return;

  std::vector<std::string> accepted = {tried.expected};
  if (tried.as_saved) accepted.push_back(*tried.as_saved);
  if (const auto& heading = problem.verdict_lines) {
    accepted.push_back(heading->legal + "\n" + tried.expected);
  }
  for (const std::string& answer : accepted) {
    if (!judging::matches(answer, output, comparison)) continue;
    if (comparison.mode == model::Comparison::Mode::words)
      attempt.other_layout = judging::layout_difference(answer, output);
    attempt.other_integers = judging::tolerated_integers(answer, output, comparison);
    return;
  }
  Sides& sides = attempt.sides = {false, false};
  for (const std::string& answer : accepted) {
    const Sides found = judging::sides_with_answer(answer, output, comparison);
    sides = {sides.front || found.front, sides.back || found.back};
  }
  attempt.verdict = sides.any() ? Verdict::extra_output : Verdict::wrong_answer;
}

model::Counterexample counterexample(const Subject& subject, const Case& tried,
                                     const Attempt& attempt, Verdict verdict) {
  const run::Outcome& outcome = attempt.outcome;
  const model::Problem& problem = subject.problem;
  model::Counterexample found{
      .input = format::write(subject.problem.format, tried.input),
      .expected = tried.answered ? std::optional(valid_utf8(tried.expected)) : std::nullopt,
      .actual = valid_utf8(std::string_view(outcome.output).substr(0, kMostShownBytes)),
      .errors = valid_utf8(std::string_view(outcome.errors).substr(0, kMostShownBytes)),
      .truncated = std::max(outcome.output.size(), outcome.errors.size()) > kMostShownBytes};
  if (const std::string ending = attempt.objection + describe_ending(subject, attempt);
      !ending.empty())
    found.ending = model::verbatim(ending);
  found.comparison = problem.comparison;
  if (problem.is_users()) found.format = problem.format.source;
  if (attempt.judged && !problem.checker)
    found.near_miss = judging::near_miss(tried.expected, outcome.output, problem.comparison);
  const auto has_its_file = [&](const model::GivenTest& test) {
    return test.name == tried.test && test.answer;
  };
  found.from_reference =
      problem.reference && tried.answered && std::ranges::none_of(problem.tests, has_its_file);
  judging::mark_difference(
      verdict, found,
      problem.verdict_lines ? std::optional(problem.verdict_lines->legal) : std::nullopt);
  return found;
}

}  // namespace upsolve::check
