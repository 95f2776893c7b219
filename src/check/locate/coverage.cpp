#include "check/locate/coverage.hpp"

#include <algorithm>
#include <cmath>

namespace upsolve::check {
namespace {

constexpr std::size_t kMostRunsOfEachKind = 40;

/// The smallest, which are the counterexample's nearest neighbours, and an even spread of the rest.
std::vector<const Tried*> chosen(const std::vector<Tried>& all) {
  std::vector<const Tried*> some;
  const std::size_t step = std::max<std::size_t>(1, 2 * all.size() / kMostRunsOfEachKind);
  for (std::size_t at = 0; at < all.size() && some.size() < kMostRunsOfEachKind;
       at += at < kMostRunsOfEachKind / 2 ? 1 : step) {
    some.push_back(&all[at]);
  }
  return some;
}

}  // namespace

double seconds_for_a_probed_run(const Subject& subject, const Tried& tried) {
  constexpr double kSlowdown = 6;
  const run::Outcome& own = tried.attempt.outcome;
  const double start = run::seconds_to_start(subject.program);
  const double work = own.passed_a_limit() ? 0 : own.cpu_seconds - (own.warm ? 0 : start);
  return std::min(0.02 + start + kSlowdown * std::max(work, 0.0), subject.limits.seconds);
}

std::optional<Coverage> Coverage::of(const run::Program& probed, const Trials& trials) {
  const Subject subject{trials.subject().problem, probed, trials.subject().limits};
  Judge judge(subject);
  Coverage made;
  for (const bool failing : {true, false}) {
    for (const Tried* tried : chosen(failing ? trials.failing() : trials.passing())) {
      const double seconds = 3 * seconds_for_a_probed_run(subject, *tried);
      judge.arguments = run::probe_arguments(0, run::Probe::branches, seconds);
      const Attempt attempt = trials.run(judge, tried->tested, seconds + 1);
      const bool is_the_first = tried == &trials.counterexample();
      if (trials.passes(attempt) == failing) {
        if (is_the_first) return std::nullopt;
        continue;
      }
      std::set<int> lines;
      for (const auto& [before, line] : run::probe_reports(attempt.outcome)) lines.insert(line);
      for (const int line : lines)
        ++(failing ? made.by_line[line].failing : made.by_line[line].passing);
      ++(failing ? made.all.failing : made.all.passing);
      if (is_the_first) made.of_the_counterexample = std::move(lines);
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

}  // namespace upsolve::check
