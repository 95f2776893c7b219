#include "diagnosis/locate/coverage.hpp"

#include <algorithm>
#include <cmath>

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kMostRunsOfEachKind = 30;
constexpr std::size_t kFewestRunsOfEachKind = 4;
constexpr double kSecondsForEachKind = 0.6;

/// Half of the sample is a spread of all runs. The rest are the smallest, which differ least from
/// the counterexample.
Evidence::Runs sample_of(const Evidence::Runs& all) {
  Evidence::Runs some = varied_sample(all, kMostRunsOfEachKind / 2);
  for (std::size_t at = 0; at < all.size() && some.size() < kMostRunsOfEachKind; ++at) {
    if (std::ranges::count(some, all[at]) == 0) some.push_back(all[at]);
  }
  return some;
}

}  // namespace

double seconds_when_instrumented(const check::Subject& subject, const Tried& tried) {
  constexpr double kSlowdown = 20;
  const run::Outcome& own = tried.attempt.outcome;
  const double start = run::seconds_to_start(subject.program);
  const double work = own.passed_a_limit() ? 0 : own.cpu_seconds - (own.warm ? 0 : start);
  return std::min(0.02 + start + kSlowdown * std::max(work, 0.0), subject.limits.seconds);
}

std::optional<Coverage> Coverage::of(CaseRunners& instrumented, const Evidence& evidence) {
  Coverage made;
  for (const bool failing : {true, false}) {
    const Evidence::Runs cases = sample_of(failing ? evidence.failing() : evidence.passing());
    std::vector<std::optional<Attempt>> attempts(cases.size());
    const Deadline soon = evidence.deadline().within(kSecondsForEachKind);
    instrumented.all_of(cases.size(), [&](CaseRunner& runner, std::size_t at) {
      const Tried& tried = *cases[at];
      const double seconds = 3 * seconds_when_instrumented(evidence.subject(), tried) +
                             (tried.attempt.outcome.passed_a_limit() ? 0 : kSecondsForANewInput);
      runner.arguments = probe_arguments(0, Probe::branches, seconds);
      attempts[at] = evidence.run(runner, tried.tested, seconds + 1);
      return at < kFewestRunsOfEachKind || !soon.passed();
    });
    if (failing && evidence.passes(attempts.front().value_or(Attempt()))) return std::nullopt;
    for (const std::optional<Attempt>& attempt : attempts) {
      if (!attempt || evidence.passes(*attempt) == failing) continue;
      std::set<int> lines;
      for (const auto& [before, line] : probe_reports(attempt->outcome)) lines.insert(line);
      for (const int line : lines)
        ++(failing ? made.by_line[line].failing : made.by_line[line].passing);
      if (made.all.failing == 0) made.of_the_counterexample = std::move(lines);
      ++(failing ? made.all.failing : made.all.passing);
    }
  }
  return made;
}

double Coverage::suspicion(int line) const {
  const auto found = by_line.find(line);
  if (found == by_line.end()) return 0;
  const Runs& runs = found->second;
  return runs.failing / std::sqrt(all.failing * static_cast<double>(runs.failing + runs.passing));
}

}  // namespace upsolve::diagnosis
