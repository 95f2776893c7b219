#include "diagnosis/locate/mutant_search.hpp"

#include <algorithm>
#include <future>
#include <mutex>

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kMostLinesShown = 3;
constexpr std::size_t kMostTrialsOfEachKind = 20;
constexpr std::size_t kMostMutantsInSchemas = 3000;
constexpr std::size_t kMostBuildsOfTheirOwn = 6;
constexpr int kMostTriesOnALine = 4;
constexpr std::size_t kDigitsNearAnOverflow = 5;
/// How many steps of an edit's cost a line's suspicion is worth.
constexpr double kWeightOfSuspicion = 5;
/// Once a mutant works, the search stops this many ranks or this many mutants after it.
constexpr double kRanksPastAFix = 5.5;
constexpr std::size_t kMutantsPastAFix = 400;
constexpr std::size_t kMostMutantsWeighed = 100;
constexpr std::size_t kInputsToWeighOn = 10;
constexpr std::size_t kFewestFailuresToWeighOn = 4;
constexpr double kShareOfTheTimeForTrying = 0.65;

struct Mutant {
  enum class State { untried, useless, fixes_the_counterexample, seems_to_work };

  Edit edit;
  double rank = 0;  ///< The lower, the likelier it is the fix.
  int number = 0;   ///< The number that chooses it in its instrumented build.
  State state = State::untried;
};

class MutantSearch {
 public:
  MutantSearch(Instrumenter& instrumenter, const Evidence& evidence, PatchTester& tester,
               std::optional<Edit::Kind> only)
      : instrumenter_(instrumenter),
        evidence_(evidence),
        tester_(tester),
        only_(only),
        try_by_(evidence.deadline().within(kShareOfTheTimeForTrying *
                                           evidence.deadline().seconds_left())) {}

  MutantFindings run() {
    try {
      const Instrumenter::FirstBuild& first = instrumenter_.first_build();
      if (first.program) {
        CaseRunners runners = evidence_.runners_of(*first.program);
        found_.coverage = Coverage::of(runners, evidence_);
        rank(first.edits);
        if (first.holds_the_edits) try_all(in_schemas_, runners);
      } else {
        rank(first.edits);
      }
      if (!first.holds_the_edits) try_in_batches();
      if (found_.fixes.empty()) try_builds_of_their_own();
    } catch (const Interrupted&) {
      // The fixes so far stand. A mutant that there was no time to confirm becomes a lead.
      if (found_.fixes.empty() && !unconfirmed_.empty() && tester_.answers_differ())
        found_.near_misses = unconfirmed_;
    }
    found_.was_cut_short = try_by_.passed();
    return std::move(found_);
  }

 private:
  using State = Mutant::State;

  struct Sample {
    Evidence::Runs failing;
    Evidence::Runs passing;

    bool is_large_enough() const { return failing.size() >= kFewestFailuresToWeighOn; }
  };

  Sample sample_of(std::size_t count) const {
    return {varied_sample(evidence_.failing(), count), varied_sample(evidence_.passing(), count)};
  }

  void rank(const std::vector<Edit>& edits) {
    const std::optional<Coverage>& coverage = found_.coverage;
    // A line without a probe is as suspicious as one that every input runs.
    const double usual =
        coverage ? std::sqrt(coverage->all.failing /
                             static_cast<double>(coverage->all.failing + coverage->all.passing))
                 : 0;
    const bool has_long_numbers =
        longest_number(evidence_.counterexample()) >= kDigitsNearAnOverflow;
    for (std::size_t place = 0; const Edit& edit : edits) {
      const int number = edit.number_at(place++);
      const bool is_a_long_shot =
          edit.kind == Edit::Kind::wider_type && edit.unit < 0 && !has_long_numbers;
      if (only_ ? edit.kind != *only_ : is_a_long_shot) continue;
      double suspicion = usual;
      if (const auto lines = coverage ? instrumenter_.lines_around(edit) : std::nullopt) {
        const auto ran = coverage->of_the_counterexample.lower_bound(lines->first);
        const bool has_run = ran != coverage->of_the_counterexample.end() && *ran <= lines->second;
        if (!has_run && edit.kind != Edit::Kind::moves_a_line &&
            edit.kind != Edit::Kind::reaches_a_line)
          continue;
        if (has_run) suspicion = coverage->suspicion(*ran);
      }
      if (edit.unit == Edit::kRefused) continue;
      (coverage && edit.unit >= 0 ? in_schemas_ : own_builds_)
          .push_back({edit, edit.cost - kWeightOfSuspicion * suspicion, number});
    }
    std::ranges::stable_sort(in_schemas_, {}, &Mutant::rank);
    std::ranges::stable_sort(own_builds_, {}, &Mutant::rank);
    in_schemas_.resize(std::min(in_schemas_.size(), kMostMutantsInSchemas));
  }

  /// Tries mutants that are too many for one build, with one instrumented build for each batch.
  void try_in_batches() {
    for (std::span rest(in_schemas_); !rest.empty() && found_.fixes.empty() && !try_by_.passed();) {
      const std::span batch =
          rest.first(std::min(rest.size(), instrumenter_.most_mutants_in_a_build()));
      rest = rest.subspan(batch.size());
      std::vector<Edit> edits;
      for (const Mutant& one : batch) edits.push_back(one.edit);
      const std::optional<run::Program> built = instrumenter_.instrumented(edits, try_by_);
      if (!built) continue;
      for (std::size_t at = 0; at < batch.size(); ++at) {
        batch[at].number = edits[at].number_at(at);
        if (edits[at].unit < 0) batch[at].state = State::useless;
      }
      CaseRunners runners = evidence_.runners_of(*built);
      try_all(batch, runners);
    }
  }

  void try_all(std::span<Mutant> batch, CaseRunners& runners) {
    slack_ = 2 * seconds_with_no_edit(runners.first());
    while (screen(batch, runners)) {
      confirm(batch, runners);
      unconfirmed_.clear();
    }
    if (!only_ && (found_.fixes.empty() || found_.fixes.front().is_unusual()))
      weigh(batch, runners);
  }

  /// The time of the unchanged program in an instrumented build of C, which is not optimised and
  /// may be far slower than the real one. It is 0 in other languages.
  double seconds_with_no_edit(CaseRunner& runner) const {
    const Tried& failure = evidence_.counterexample();
    if (!instrumenter_.prober().is_c() || failure.attempt.outcome.passed_a_limit()) return 0;
    runner.arguments = probe_arguments(0, Probe::nothing, kSecondsForANewInput);
    return evidence_.run(runner, failure.tested, 2 * kSecondsForANewInput).outcome.cpu_seconds;
  }

  bool needs_a_fix(int line) const {
    return found_.fixes.size() < kMostLinesShown &&
           std::ranges::none_of(found_.fixes,
                                [&](const Fix& fix) { return fix.edit.line == line; });
  }

  /// Runs untried mutants on a sample, until those of a few lines seem to work. Returns whether any
  /// does.
  bool screen(std::span<Mutant> batch, CaseRunners& runners) {
    std::mutex mutex;
    std::set<int> hopeful_lines;
    double best_rank = best_rank_;
    const Sample sample = sample_of(kMostTrialsOfEachKind);
    runners.all_of(batch.size(), [&](CaseRunner& runner, std::size_t at) {
      Mutant& one = batch[at];
      std::unique_lock lock(mutex);
      if (try_by_.passed() || one.rank > best_rank + kRanksPastAFix ||
          (at >= kMutantsPastAFix && batch[at - kMutantsPastAFix].rank > best_rank) ||
          hopeful_lines.size() + found_.fixes.size() >= kMostLinesShown)
        return false;
      if (one.state != State::untried || !needs_a_fix(one.edit.line) ||
          tries_by_line_[one.edit.line] >= kMostTriesOnALine ||
          hopeful_lines.contains(one.edit.line))
        return true;
      lock.unlock();
      const std::optional<NearMiss> outcome = try_one(runner, one, sample);
      if (!outcome) return true;
      lock.lock();
      if (hopeful_lines.insert(one.edit.line).second && sample.is_large_enough())
        unconfirmed_.push_back(*outcome);
      best_rank = std::min(best_rank, one.rank);
      return true;
    });
    return !hopeful_lines.empty();
  }

  bool passes(CaseRunner& runner, const Mutant& one, const Tried& tried) const {
    const double seconds = slack_ + seconds_when_instrumented(runner.subject(), tried);
    runner.arguments = probe_arguments(one.number, Probe::nothing, seconds);
    const Attempt attempt = evidence_.run(runner, tried.tested, seconds + 0.5);
    if (attempt.outcome.passed_a_limit()) runner.forget_lost_workers();
    return evidence_.passes(attempt);
  }

  /// Sets the mutant's state, and returns its outcome if it passes the whole sample. The
  /// counterexample comes first, since most mutants fail on it.
  std::optional<NearMiss> try_one(CaseRunner& runner, Mutant& one, const Sample& sample) const {
    one.state = State::useless;
    if (!passes(runner, one, *sample.failing.front())) return std::nullopt;
    const std::optional<NearMiss> outcome = outcome_within(0, runner, one, sample);
    one.state = outcome ? State::seems_to_work : State::fixes_the_counterexample;
    return outcome;
  }

  /// Runs a mutant that fixes the counterexample on the rest of the sample. None as soon as it has
  /// failed on more than `most_misses` inputs.
  std::optional<NearMiss> outcome_within(int most_misses, CaseRunner& runner, const Mutant& one,
                                         const Sample& sample) const {
    NearMiss seen{.line = one.edit.line, .fixed = 1, .failing = 1};
    while (seen.failing < std::ssize(sample.failing) || seen.passing < std::ssize(sample.passing)) {
      if (seen.passing < std::ssize(sample.passing))
        seen.kept += passes(runner, one, *sample.passing[seen.passing++]) ? 1 : 0;
      if (seen.misses() <= most_misses && seen.failing < std::ssize(sample.failing))
        seen.fixed += passes(runner, one, *sample.failing[seen.failing++]) ? 1 : 0;
      if (seen.misses() > most_misses) return std::nullopt;
    }
    return seen;
  }

  void confirm(std::span<Mutant> batch, CaseRunners& runners) {
    std::vector<const Mutant*> hopeful;
    for (Mutant& one : batch) {
      if (one.state != State::seems_to_work) continue;
      one.state = State::fixes_the_counterexample;
      ++tries_by_line_[one.edit.line];
      hopeful.push_back(&one);
    }
    // An instrumented build of C is not optimised and its undefined behaviour differs, so there a
    // mutant is confirmed in a build of its own.
    if (instrumenter_.prober().is_c()) return build_and_confirm(hopeful);
    for (const Mutant* one : hopeful) {
      const double seconds =
          seconds_when_instrumented(runners.subject(), evidence_.counterexample());
      runners.set_arguments(
          probe_arguments(one->number, Probe::nothing, seconds + kSecondsForANewInput));
      if (needs_a_fix(one->edit.line)) note(*one, tester_.test(runners));
    }
  }

  void build_and_confirm(const std::vector<const Mutant*>& mutants) {
    std::vector<std::future<std::optional<run::Program>>> builds;
    builds.reserve(mutants.size());
    for (const Mutant* one : mutants) {
      builds.push_back(std::async(std::launch::async, [this, one] {
        return instrumenter_.mutant(one->edit, evidence_.deadline());
      }));
    }
    for (std::size_t at = 0; at < builds.size(); ++at) {
      const std::optional<run::Program> built = builds[at].get();
      if (built && needs_a_fix(mutants[at]->edit.line)) note(*mutants[at], tester_.test(*built));
    }
  }

  void note(const Mutant& one, const std::optional<PassingPatch>& patch) {
    std::erase_if(unconfirmed_, [&](const NearMiss& lead) { return lead.line == one.edit.line; });
    if (!patch) return;
    const bool is_the_best = one.rank < best_rank_;
    found_.fixes.insert(is_the_best ? found_.fixes.begin() : found_.fixes.end(),
                        {one.edit, *patch});
    if (is_the_best) best_rank_ = one.rank;
  }

  /// Keeps the mutant with the fewest misses of each line as a near miss.
  void weigh(std::span<Mutant> batch, CaseRunners& runners) {
    const Sample sample = sample_of(kInputsToWeighOn);
    if (!sample.is_large_enough() || !tester_.answers_differ()) return;
    // The misses allowed are a third of the smaller side, so that a mutant which ignores the input,
    // and so gets one whole side wrong, is no lead.
    const std::size_t smaller_side = std::min(
        sample.failing.size(), sample.passing.empty() ? kInputsToWeighOn : sample.passing.size());
    std::vector<const Mutant*> some;
    for (const Mutant& one : batch) {
      if (one.state == State::fixes_the_counterexample && needs_a_fix(one.edit.line))
        some.push_back(&one);
    }
    std::mutex mutex;
    std::vector<NearMiss>& all = found_.near_misses;
    runners.all_of(std::min(some.size(), kMostMutantsWeighed), [&](CaseRunner& runner,
                                                                   std::size_t at) {
      std::unique_lock lock(mutex);
      const auto known = std::ranges::find(all, some[at]->edit.line, &NearMiss::line);
      const int most =
          known == all.end() ? static_cast<int>(smaller_side) / 3 : known->misses() - 1;
      lock.unlock();
      const auto near = most < 0 ? std::nullopt : outcome_within(most, runner, *some[at], sample);
      lock.lock();
      if (near) {
        std::erase_if(all, [&](const NearMiss& other) { return other.line == near->line; });
        all.insert(std::ranges::upper_bound(all, near->misses(), {}, &NearMiss::misses), *near);
      }
      return !try_by_.passed();
    });
  }

  /// Tries the best of the edits that no schema can hold, two builds at a time.
  void try_builds_of_their_own() {
    own_builds_.resize(std::min(own_builds_.size(), kMostBuildsOfTheirOwn));
    for (std::size_t first = 0; first < own_builds_.size() && found_.fixes.empty(); first += 2) {
      std::vector<const Mutant*> some{&own_builds_[first]};
      if (first + 1 < own_builds_.size()) some.push_back(&own_builds_[first + 1]);
      build_and_confirm(some);
    }
  }

  Instrumenter& instrumenter_;
  const Evidence& evidence_;
  PatchTester& tester_;
  std::optional<Edit::Kind> only_;
  Deadline try_by_;
  std::vector<Mutant> in_schemas_;
  std::vector<Mutant> own_builds_;
  std::map<int, int> tries_by_line_;
  std::vector<NearMiss> unconfirmed_;  ///< These passed the sample, and await the PatchTester.
  double best_rank_ = HUGE_VAL;        ///< The lowest rank among the fixes.
  double slack_ = 0;                   ///< Extra seconds for each run of a mutant.
  MutantFindings found_;
};

}  // namespace

MutantFindings search_mutants(Instrumenter& instrumenter, const Evidence& evidence,
                              PatchTester& tester, std::optional<Edit::Kind> only) {
  return MutantSearch(instrumenter, evidence, tester, only).run();
}

std::size_t longest_number(const Tried& tried) {
  std::size_t longest = 0;
  for (const std::string& text :
       {tried.tested.input.text(), tried.tested.answer.value_or(model::Answer()).text,
        tried.attempt.outcome.output}) {
    for (std::size_t digits = 0; const char letter : text) {
      digits = letter >= '0' && letter <= '9' ? digits + 1 : 0;
      longest = std::max(longest, digits);
    }
  }
  return longest;
}

}  // namespace upsolve::diagnosis
