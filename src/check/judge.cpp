#include "check/judge.hpp"

#include <fmt/core.h>

#include <cstring>

#include "check/compare.hpp"
#include "format/write.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kMostShownBytes = 64 << 10;
constexpr double kTimeMargin = 3;  // This machine is not the judge's.

}  // namespace

using model::Verdict;
using run::Ending;

Judge::Judge(const model::Problem& problem, const run::Program& program)
    : problem_(problem), limits_(problem.limits.for_language(program.language)), runner_(program) {}

Attempt Judge::attempt(const Case& tried) {
  ++runs_;
  const model::Limits generous{limits_.seconds * kTimeMargin, limits_.megabytes};
  run::Outcome outcome = runner_.run(format::write(problem_.format, tried.input), generous);
  return {verdict(tried, outcome), std::move(outcome)};
}

Verdict Judge::verdict(const Case& tried, const run::Outcome& outcome) const {
  if (outcome.ending == Ending::out_of_time) return Verdict::time_limit;
  if (outcome.ending == Ending::out_of_memory) return Verdict::memory_limit;
  if (outcome.ending == Ending::too_much_output) return Verdict::output_limit;
  if (outcome.ending == Ending::signalled || outcome.code != 0) return Verdict::runtime_error;
  const auto printed = [&](std::string_view answer) {
    return !first_difference(answer, outcome.output);
  };
  const auto& heading = problem_.verdict_lines;
  const bool right =
      printed(tried.expected) || (heading && printed(heading->legal + "\n" + tried.expected));
  return right ? Verdict::passed : Verdict::wrong_answer;
}

std::string Judge::ending(const run::Outcome& outcome) const {
  switch (outcome.ending) {
    case Ending::exited:
      return outcome.code == 0 ? "" : fmt::format("exit status {}", outcome.code);
    case Ending::signalled:
      return fmt::format("signal {} ({})", outcome.code, strsignal(outcome.code));
    case Ending::out_of_time:
      return fmt::format("stopped after {:.1f} s of CPU time; the limit is {:g} s",
                         outcome.cpu_seconds, limits_.seconds);
    case Ending::out_of_memory: return fmt::format("needed more than {} MB", limits_.megabytes);
    default: return "stopped, since its output would not end";
  }
}

model::Counterexample Judge::counterexample(const Case& tried, const Attempt& failure) const {
  const run::Outcome& outcome = failure.outcome;
  return {.input = format::write(problem_.format, tried.input),
          .expected = tried.expected,
          .actual = valid_utf8(std::string_view(outcome.output).substr(0, kMostShownBytes)),
          .errors = valid_utf8(std::string_view(outcome.errors).substr(0, kMostShownBytes)),
          .truncated = std::max(outcome.output.size(), outcome.errors.size()) > kMostShownBytes,
          .ending = ending(outcome)};
}

}  // namespace upsolve::check
