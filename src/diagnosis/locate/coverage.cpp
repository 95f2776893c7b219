#include "diagnosis/locate/coverage.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kFailuresInASample = 10;
constexpr std::size_t kPassesInASample = 14;
constexpr std::size_t kNearestPassesInASample = 5;
constexpr std::size_t kFewestRunsOfEachKind = 4;
constexpr double kSecondsForEachKind = 1;
constexpr double kSlowdownOfATrace = 60;
constexpr std::size_t kMostWordsCompared = 200;

/// How far apart the first two words that differ are, where a word that is no number counts as 0.
double gap_between_numbers(std::string_view one, std::string_view other) {
  const std::vector<std::string_view> first = words(one);
  const std::vector<std::string_view> second = words(other);
  const auto [left, right] = std::ranges::mismatch(first, second);
  if (left == first.end() || right == second.end()) return 0;
  const auto number = [](std::string_view word) {
    std::int64_t value = 0;
    std::from_chars(word.begin(), word.end(), value);
    return static_cast<double>(value);
  };
  return std::abs(number(*left) - number(*right));
}

/// The passing runs whose inputs differ least from the counterexample, the nearest first.
Evidence::Runs nearest_passes(const Evidence& evidence) {
  const std::string& failure = evidence.counterexample().tested.input.text();
  std::multimap<std::pair<std::size_t, double>, const Tried*> by_distance;
  for (const Tried* pass : evidence.passing()) {
    const std::string& text = pass->tested.input.text();

    by_distance.emplace(
        std::pair(distance_in_words(text, failure), gap_between_numbers(text, failure)), pass);
  }
  Evidence::Runs nearest;
  for (const auto& [distance, pass] : by_distance) {
    if (nearest.size() < kNearestPassesInASample) nearest.push_back(pass);
  }
  return nearest;
}

}  // namespace

Sample Sample::of(const Evidence& evidence) {
  Sample made{varied_sample(evidence.failing(), kFailuresInASample), nearest_passes(evidence)};
  // The near and the varied passes take turns, since a poor mutant sees only the first few.
  std::size_t place = 1;
  for (const Tried* pass : varied_sample(evidence.passing(), kPassesInASample)) {
    if (made.passing.size() == kPassesInASample || std::ranges::count(made.passing, pass) > 0)
      continue;
    made.passing.insert(made.passing.begin() + std::min(place, made.passing.size()), pass);
    place += 2;
  }
  return made;
}

std::optional<Coverage> Coverage::of(const Instrumenter& instrumenter, const Sample& sample,
                                     const Evidence& evidence) {
  const std::optional<run::Program>& built = instrumenter.first_build();
  if (!built || sample.failing.empty()) return std::nullopt;
  CaseRunners runners = evidence.runners_of(*built);
  Coverage made;
  for (const bool failing : {true, false}) {
    const Evidence::Runs& cases = failing ? sample.failing : sample.passing;
    std::vector<std::optional<Attempt>> attempts(cases.size());
    const Deadline soon = evidence.deadline().within(kSecondsForEachKind);
    runners.all_of(cases.size(), [&](CaseRunner& runner, std::size_t at) {
      const run::Outcome& own = cases[at]->attempt.outcome;
      const double seconds =
          own.passed_a_limit()
              ? kSecondsForANewInput / 2
              : std::min(kSecondsForANewInput + kSlowdownOfATrace * own.cpu_seconds,
                         3 * evidence.subject().limits.seconds);
      runner.arguments = probe_arguments(0, Probe::branches, seconds);
      attempts[at] = evidence.run(runner, cases[at]->tested, seconds + 1);
      return at < kFewestRunsOfEachKind || !soon.passed();
    });
    if (failing && evidence.passes(attempts.front().value_or(Attempt()))) return std::nullopt;
    for (std::size_t at = 0; at < cases.size(); ++at) {
      const std::optional<Attempt>& attempt = attempts[at];
      if (!attempt || evidence.passes(*attempt) == failing) continue;
      std::set<int>& lines = made.by_run[cases[at]];
      for (const auto& [before, line] : probe_reports(attempt->outcome)) lines.insert(line);
      for (const int line : lines)
        ++(failing ? made.by_line[line].failing : made.by_line[line].passing);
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

std::size_t distance_in_words(std::string_view one, std::string_view other) {
  const std::vector<std::string_view> first = words(one);
  const std::vector<std::string_view> second = words(other);
  const std::size_t rows = std::min(first.size(), kMostWordsCompared);
  const std::size_t columns = std::min(second.size(), kMostWordsCompared);
  std::vector<std::size_t> distances(columns + 1);
  std::iota(distances.begin(), distances.end(), 0);
  for (std::size_t row = 0; row < rows; ++row) {
    std::size_t diagonal = distances[0]++;
    for (std::size_t at = 0; at < columns; ++at) {
      const std::size_t replacing = diagonal + (first[row] == second[at] ? 0 : 1);
      diagonal = distances[at + 1];
      distances[at + 1] = std::min({replacing, diagonal + 1, distances[at] + 1});
    }
  }
  const auto [shorter, longer] = std::minmax({first.size() - rows, second.size() - columns});
  return distances.back() + longer - shorter;
}

std::optional<model::RightInput> nearest_right(const Sample& sample,
                                               const std::optional<Coverage>& coverage) {
  if (sample.passing.empty()) return std::nullopt;
  const Tried* pass = sample.passing.front();
  model::RightInput right{valid_utf8(pass->tested.input.text()),
                          valid_utf8(pass->attempt.outcome.output)};
  if (!coverage || !coverage->by_run.contains(pass)) return right;
  const std::set<int>& here = coverage->by_run.at(pass);
  const std::set<int>& failure = coverage->by_run.at(sample.failing.front());
  std::ranges::set_difference(failure, here, std::back_inserter(right.lines_only_in_the_failure));
  std::ranges::set_difference(here, failure, std::back_inserter(right.lines_only_here));
  return right;
}

}  // namespace upsolve::diagnosis
