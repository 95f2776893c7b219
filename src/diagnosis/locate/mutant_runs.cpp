#include "diagnosis/locate/mutant_runs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr double kLeastSecondsOfAMutant = 0.012;
constexpr double kSecondsToStartAWorkersRun = 0.01;
constexpr double kSlowdownOfAMutant = 4;
constexpr std::size_t kTimingsForAJob = 2;
constexpr std::size_t kMostRunsInAProcess = 40;

/// What each of the runs that shared a process did, as far as that process got.
std::vector<run::Outcome> parts_of(const run::Outcome& whole) {
  using namespace std::string_view_literals;
  constexpr std::string_view kEnd = "\0@upsolve"sv;
  std::vector<run::Outcome> parts;
  std::string_view rest = whole.output;
  for (auto end = rest.find(kEnd); end != rest.npos && end + kEnd.size() < rest.size();
       end = rest.find(kEnd)) {
    parts.push_back({.code = rest[end + kEnd.size()] == '0' ? 0 : 1,
                     .output = std::string(rest.substr(0, end)),
                     .warm = true,
                     .of_a_function = whole.of_a_function});
    rest.remove_prefix(end + kEnd.size() + 1);
  }
  return parts;
}

}  // namespace

MutantRuns::MutantRuns(const Evidence& evidence, const Prober& prober, const run::Program& built,
                       const Sample& sample)
    : evidence_(evidence),
      runners_(evidence.runners_of(built)),
      shares_processes_(prober.is_python()) {
  runners_.set_arguments(probe_arguments(0, Probe::nothing, 2 * kSecondsForANewInput));
  // A fix may make a failing run as long as a passing one, so both kinds are timed.
  for (const Evidence::Runs* kind : {&sample.failing, &sample.passing}) {
    if (kind->empty() || kind->front()->attempt.outcome.passed_a_limit()) continue;
    std::vector<double> seconds(kTimingsForAJob * runners_.jobs());
    runners_.for_each(seconds.size(), [&](CaseRunner& runner, std::size_t at) {
      seconds[at] =
          evidence.run(runner, kind->front()->tested, 3 * kSecondsForANewInput).outcome.cpu_seconds;
    });
    seconds_unchanged_ = std::max(seconds_unchanged_, std::ranges::min(seconds));
  }
  // A program that prints at its exit, or changes a module, does not do the same twice in a
  // process.
  for (const Evidence::Runs* kind : {&sample.failing, &sample.passing}) {
    if (kind->empty() || !shares_processes_) continue;
    const Trial trial{0, kind->front()};
    const Reaction usual = kind == &sample.passing ? Reaction::right : Reaction::same;
    shares_processes_ =
        run_in_turn(runners_.first(), std::array{trial, trial}) == std::vector{usual, usual};
  }
}

double MutantRuns::seconds_for(const Tried& tried) const {
  const run::Outcome& own = tried.attempt.outcome;
  const bool has_a_runtime = run::seconds_to_start(runners_.subject().program) > 0;
  const bool is_timed = !own.passed_a_limit() && (own.warm || !has_a_runtime);
  return kLeastSecondsOfAMutant + (has_a_runtime ? kSecondsToStartAWorkersRun : 0) +
         kSlowdownOfAMutant * std::max(seconds_unchanged_, is_timed ? own.cpu_seconds : 0);
}

Reaction MutantRuns::reaction_in(const Attempt& attempt, const Tried& tried) const {
  if (evidence_.passes(attempt)) return Reaction::right;
  const run::Outcome& own = tried.attempt.outcome;
  if (!attempt.outcome.succeeded()) return own.succeeded() ? Reaction::dies : Reaction::same;
  return own.succeeded() && words(attempt.outcome.output) == words(own.output) ? Reaction::same
                                                                               : Reaction::changed;
}

Reaction MutantRuns::reaction(CaseRunner& runner, int mutant, const Tried& tried) const {
  if (const auto known = known_.find({mutant, &tried}); known != known_.end()) return known->second;
  const double seconds = seconds_for(tried);
  runner.arguments = probe_arguments(mutant, Probe::nothing, seconds);
  const Attempt attempt = evidence_.run(runner, tried.tested, seconds + kSecondsForANewInput);
  if (attempt.outcome.passed_a_limit()) runner.forget_lost_workers();
  return reaction_in(attempt, tried);
}

/// There are fewer reactions than trials if one of them has ended the process.
std::vector<Reaction> MutantRuns::run_in_turn(CaseRunner& runner,
                                              std::span<const Trial> trials) const {
  std::string list;
  std::string inputs;
  double seconds = 0;
  for (const auto& [mutant, tried] : trials) {
    if (runner.needs_a_fresh_run(tried->tested)) return {};
    list +=
        fmt::format("{}{}:{}", list.empty() ? "" : ",", mutant, tried->tested.input.text().size());
    inputs += tried->tested.input.text();
    seconds = std::max(seconds, seconds_for(*tried));
  }
  runner.arguments = probe_arguments(0, Probe::nothing, seconds);
  runner.arguments.front() = list;
  run::Outcome whole;
  try {
    whole =
        runner.unjudged(inputs, seconds * static_cast<double>(trials.size()) + kSecondsForANewInput,
                        evidence_.deadline());
  } catch (const std::runtime_error&) {
    return {};  // A mutant has named a library that is missing.
  }
  if (whole.passed_a_limit()) runner.forget_lost_workers();
  std::vector<Reaction> reactions;
  for (run::Outcome& part : parts_of(whole)) {
    if (reactions.size() == trials.size()) break;
    const Tried& tried = *trials[reactions.size()].second;
    reactions.push_back(reaction_in(evidence_.judge(runner, tried.tested, std::move(part)), tried));
  }
  return reactions;
}

std::vector<int> MutantRuns::run_ahead(std::span<const int> mutants, const Evidence::Runs& inputs) {
  if (!shares_processes_) return {};
  std::vector<Trial> trials;
  for (const int mutant : mutants) {
    for (const Tried* tried : inputs) {
      if (!has_run(mutant, *tried)) trials.emplace_back(mutant, tried);
    }
  }
  const std::size_t jobs = runners_.jobs();
  const std::size_t parts = (trials.size() / kMostRunsInAProcess / jobs + 1) * jobs;
  std::mutex mutex;
  runners_.for_each(parts, [&](CaseRunner& runner, std::size_t part) {
    const std::size_t end = trials.size() * (part + 1) / parts;
    // The trial that ends a process is left to a run of its own.
    for (std::size_t at = trials.size() * part / parts; at < end; ++at) {
      const auto reactions = run_in_turn(runner, std::span(trials).subspan(at, end - at));
      const std::lock_guard lock(mutex);
      for (const Reaction reaction : reactions) known_[trials[at++]] = reaction;
    }
  });
  std::vector<int> right;
  std::ranges::copy_if(mutants, std::back_inserter(right), [&](int mutant) {
    return std::ranges::all_of(inputs,
                               [&](const Tried* tried) { return was_right(mutant, *tried); });
  });
  return right;
}

std::vector<int> MutantRuns::run_ahead_while_right(std::vector<int> mutants,
                                                   std::span<const Tried* const> inputs) {
  for (std::size_t step = 1; !inputs.empty(); step *= 2) {
    const std::span some = inputs.first(std::min(step, inputs.size()));
    mutants = run_ahead(mutants, {some.begin(), some.end()});
    inputs = inputs.subspan(some.size());
  }
  return mutants;
}

CaseRunners& MutantRuns::of(int mutant) {
  runners_.set_arguments(probe_arguments(
      mutant, Probe::nothing, kSecondsForANewInput + kSlowdownOfAMutant * seconds_unchanged_));
  return runners_;
}

}  // namespace upsolve::diagnosis
