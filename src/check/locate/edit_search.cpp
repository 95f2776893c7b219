#include "check/locate/edit_search.hpp"

#include <algorithm>
#include <future>
#include <mutex>

#include "support/stopwatch.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kMostLinesShown = 3;
constexpr std::size_t kMostTrialsOfEachKind = 20;
constexpr std::size_t kMostSwitchedEdits = 3000;
constexpr std::size_t kMostBuildsOfTheirOwn = 6;
constexpr int kMostTriesOnALine = 4;
constexpr std::size_t kDigitsNearAnOverflow = 5;
/// How many steps of an edit's cost a line's suspicion is worth.
constexpr double kWeightOfSuspicion = 5;
/// Once an edit works, those that rank so much worse are no longer tried.
constexpr double kRanksPastAFix = 5.5;
constexpr std::size_t kEditsPastAFix = 400;
constexpr std::size_t kMostEditsWeighed = 100;
constexpr std::size_t kInputsToWeighOn = 10;
constexpr std::size_t kFewestFailuresToWeighOn = 4;
constexpr double kShareOfTheTimeForTrying = 0.65;

struct Candidate {
  enum class State { untried, useless, fixes_the_counterexample, seems_to_work };

  run::Edit edit;
  double rank = 0;  ///< The lower, the likelier it is the fix.
  int number = 0;   ///< In its probed copy.
  State state = State::untried;
};

class EditSearch {
 public:
  EditSearch(const Probes& probes, Trials& trials, std::optional<run::Edit::Kind> only)
      : probes_(probes),
        source_(*probes.source()),
        trials_(trials),
        only_(only),
        try_by_(
            trials.deadline().within(kShareOfTheTimeForTrying * trials.deadline().seconds_left())) {
  }

  EditFindings run() {
    try {
      if (probes_.copy()) {
        CaseRunners runners = trials_.runners_of(*probes_.copy());
        found_.coverage = Coverage::of(runners, trials_);
        rank_the_edits();
        if (probes_.holds_the_edits()) try_all(switched_, runners);
      } else {
        rank_the_edits();
      }
      if (!probes_.holds_the_edits()) try_in_batches();
      if (found_.fixes.empty()) try_builds_of_their_own();
    } catch (const Interrupted&) {
      // What is confirmed so far stands. An edit whose search was cut short is a lead.
      if (found_.fixes.empty() && !unconfirmed_.empty() && trials_.answers_differ())
        found_.near_misses = unconfirmed_;
    }
    found_.was_cut_short = try_by_.passed();
    return std::move(found_);
  }

 private:
  using State = Candidate::State;

  struct Sample {
    std::vector<const Tried*> failing;
    std::vector<const Tried*> passing;

    bool is_large_enough() const { return failing.size() >= kFewestFailuresToWeighOn; }
  };

  Sample sample_of(std::size_t count) const {
    return {varied_sample(trials_.failing(), count), varied_sample(trials_.passing(), count)};
  }

  void rank_the_edits() {
    const std::optional<Coverage>& coverage = found_.coverage;
    const double usual =
        coverage ? std::sqrt(coverage->all.failing /
                             static_cast<double>(coverage->all.failing + coverage->all.passing))
                 : 0;
    const bool has_long_numbers = trials_.longest_number() >= kDigitsNearAnOverflow;
    for (std::size_t place = 0; const run::Edit& edit : probes_.edits()) {
      const int number = edit.number_at(place++);
      const bool is_a_long_shot =
          edit.kind == run::Edit::Kind::wider_type && edit.unit < 0 && !has_long_numbers;
      if (only_ ? edit.kind != *only_ : is_a_long_shot) continue;
      double suspicion = usual;
      if (const auto lines = coverage ? source_.probed_lines(edit) : std::nullopt) {
        const auto ran = coverage->of_the_counterexample.lower_bound(lines->first);
        const bool has_run = ran != coverage->of_the_counterexample.end() && *ran <= lines->second;
        if (!has_run && edit.kind != run::Edit::Kind::moves_a_line &&
            edit.kind != run::Edit::Kind::reaches_a_line)
          continue;
        if (has_run) suspicion = coverage->suspicion(*ran);
      }
      const double rank = edit.cost - kWeightOfSuspicion * suspicion;
      if (edit.unit == run::Edit::kRefused) continue;
      (coverage && edit.unit >= 0 ? switched_ : own_builds_).push_back({edit, rank, number});
    }
    std::ranges::stable_sort(switched_, {}, &Candidate::rank);
    std::ranges::stable_sort(own_builds_, {}, &Candidate::rank);
    switched_.resize(std::min(switched_.size(), kMostSwitchedEdits));
  }

  void try_in_batches() {
    for (std::span rest(switched_); !rest.empty() && found_.fixes.empty() && !try_by_.passed();) {
      const std::span batch = rest.first(std::min(rest.size(), source_.edits_of_a_copy()));
      rest = rest.subspan(batch.size());
      std::vector<run::Edit> edits;
      for (const Candidate& one : batch) edits.push_back(one.edit);
      const std::optional<run::Program> copy = source_.with_probes(edits, try_by_);
      if (!copy) continue;
      for (std::size_t at = 0; at < batch.size(); ++at) {
        batch[at].number = edits[at].number_at(at);
        if (edits[at].unit < 0) batch[at].state = State::useless;
      }
      CaseRunners runners = trials_.runners_of(*copy);
      try_all(batch, runners);
    }
  }

  void try_all(std::span<Candidate> batch, CaseRunners& runners) {
    slack_ = 2 * seconds_with_no_edit(runners.first());
    while (screen(batch, runners)) {
      confirm(batch, runners);
      unconfirmed_.clear();
    }
    if (!only_ && (found_.fixes.empty() || found_.fixes.front().is_unusual()))
      weigh(batch, runners);
  }

  /// A probed copy of a C program may be far slower than the program, for it is not optimised.
  double seconds_with_no_edit(CaseRunner& runner) const {
    const Tried& failure = trials_.counterexample();
    if (source_.probed_copies_are_faithful() || failure.attempt.outcome.passed_a_limit()) return 0;
    runner.arguments = run::probe_arguments(0, run::Probe::nothing, kSecondsForAFreshRun);
    return trials_.run(runner, failure.tested, 2 * kSecondsForAFreshRun).outcome.cpu_seconds;
  }

  bool needs_a_fix(int line) const {
    return found_.fixes.size() < kMostLinesShown &&
           std::ranges::none_of(found_.fixes,
                                [&](const Fix& fix) { return fix.edit.line == line; });
  }

  /// Runs untried edits on the known inputs, until those of a few lines seem to work. Returns
  /// whether any does.
  bool screen(std::span<Candidate> batch, CaseRunners& runners) {
    std::mutex mutex;
    std::set<int> hopeful_lines;
    double best_rank = best_rank_;
    const Sample sample = sample_of(kMostTrialsOfEachKind);
    runners.all_of(batch.size(), [&](CaseRunner& runner, std::size_t at) {
      Candidate& one = batch[at];
      std::unique_lock lock(mutex);
      if (try_by_.passed() || one.rank > best_rank + kRanksPastAFix ||
          (at >= kEditsPastAFix && batch[at - kEditsPastAFix].rank > best_rank) ||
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

  bool passes(CaseRunner& runner, const Candidate& one, const Tried& tried) const {
    const double seconds = slack_ + seconds_for_a_probed_run(runner.subject(), tried);
    runner.arguments = run::probe_arguments(one.number, run::Probe::nothing, seconds);
    const Attempt attempt = trials_.run(runner, tried.tested, seconds + 0.5);
    if (attempt.outcome.passed_a_limit()) runner.forget_lost_workers();
    return trials_.passes(attempt);
  }

  /// Most edits fail on the counterexample, and most others on one of the next few inputs.
  /// Notes the edit's state, and returns its outcome if it passes the whole sample.
  std::optional<NearMiss> try_one(CaseRunner& runner, Candidate& one, const Sample& sample) const {
    one.state = State::useless;
    if (!passes(runner, one, *sample.failing.front())) return std::nullopt;
    const std::optional<NearMiss> outcome = outcome_within(0, runner, one, sample);
    one.state = outcome ? State::seems_to_work : State::fixes_the_counterexample;
    return outcome;
  }

  /// For an edit that fixes the counterexample. None once it has failed on more inputs than that.
  std::optional<NearMiss> outcome_within(int most_misses, CaseRunner& runner, const Candidate& one,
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

  void confirm(std::span<Candidate> batch, CaseRunners& probed) {
    std::vector<const Candidate*> hopeful;
    for (Candidate& one : batch) {
      if (one.state != State::seems_to_work) continue;
      one.state = State::fixes_the_counterexample;
      ++tries_by_line_[one.edit.line];
      hopeful.push_back(&one);
    }
    if (!source_.probed_copies_are_faithful()) return build_and_confirm(hopeful);
    for (const Candidate* one : hopeful) {
      const double seconds = seconds_for_a_probed_run(probed.subject(), trials_.counterexample());
      probed.set_arguments(
          run::probe_arguments(one->number, run::Probe::nothing, seconds + kSecondsForAFreshRun));
      if (needs_a_fix(one->edit.line)) note(*one, trials_.cure_by(probed));
    }
  }

  void build_and_confirm(const std::vector<const Candidate*>& candidates) {
    std::vector<std::future<std::optional<run::Program>>> builds;
    builds.reserve(candidates.size());
    for (const Candidate* one : candidates) {
      builds.push_back(std::async(std::launch::async, [this, one] {
        return source_.with_edit(one->edit, trials_.deadline());
      }));
    }
    for (std::size_t at = 0; at < builds.size(); ++at) {
      const std::optional<run::Program> copy = builds[at].get();
      if (copy && needs_a_fix(candidates[at]->edit.line))
        note(*candidates[at], trials_.cure_by(*copy));
    }
  }

  void note(const Candidate& one, const std::optional<Cure>& cure) {
    std::erase_if(unconfirmed_, [&](const NearMiss& lead) { return lead.line == one.edit.line; });
    if (!cure) return;
    const bool is_the_best = one.rank < best_rank_;
    found_.fixes.insert(is_the_best ? found_.fixes.begin() : found_.fixes.end(), {one.edit, *cure});
    if (is_the_best) best_rank_ = one.rank;
  }

  void weigh(std::span<Candidate> batch, CaseRunners& runners) {
    const Sample sample = sample_of(kInputsToWeighOn);
    if (!sample.is_large_enough() || !trials_.answers_differ()) return;
    // An edit that ignores the input must not come so near.
    const std::size_t smaller_side = std::min(
        sample.failing.size(), sample.passing.empty() ? kInputsToWeighOn : sample.passing.size());
    std::vector<const Candidate*> some;
    for (const Candidate& one : batch) {
      if (one.state == State::fixes_the_counterexample && needs_a_fix(one.edit.line))
        some.push_back(&one);
    }
    std::mutex mutex;
    std::vector<NearMiss>& all = found_.near_misses;
    runners.all_of(std::min(some.size(), kMostEditsWeighed), [&](CaseRunner& runner,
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

  void try_builds_of_their_own() {
    own_builds_.resize(std::min(own_builds_.size(), kMostBuildsOfTheirOwn));
    for (std::size_t first = 0; first < own_builds_.size() && found_.fixes.empty(); first += 2) {
      std::vector<const Candidate*> some{&own_builds_[first]};
      if (first + 1 < own_builds_.size()) some.push_back(&own_builds_[first + 1]);
      build_and_confirm(some);
    }
  }

  const Probes& probes_;
  run::ProbedSource& source_;
  Trials& trials_;
  std::optional<run::Edit::Kind> only_;
  Deadline try_by_;
  std::vector<Candidate> switched_;
  std::vector<Candidate> own_builds_;
  std::map<int, int> tries_by_line_;
  std::vector<NearMiss> unconfirmed_;  ///< Edits that pass the sample, and await their search.
  double best_rank_ = HUGE_VAL;        ///< Of the fixes.
  double slack_ = 0;                   ///< Seconds that each probed run gets on top.
  EditFindings found_;
};

}  // namespace

EditFindings search_edits(const Probes& probes, Trials& trials,
                          std::optional<run::Edit::Kind> only) {
  return EditSearch(probes, trials, only).run();
}

}  // namespace upsolve::check
