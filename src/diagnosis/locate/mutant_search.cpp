#include "diagnosis/locate/mutant_search.hpp"

#include <algorithm>
#include <future>
#include <mutex>

#include "diagnosis/locate/mutant_runs.hpp"
#include "diagnosis/locate/mutants.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr std::size_t kMostFixes = 3;
/// Most fixes are among the first mutants, and a schema's build takes longer the more it holds.
constexpr std::size_t kMutantsInTheFirstBatch = 300;
constexpr std::size_t kMostMutantsInABatch = 900;
constexpr std::size_t kMutantsInARound = 150;
constexpr std::size_t kMostTrialsOfEachKind = 20;
/// So many are always made. Where a build is quick, more follow for a few seconds.
constexpr std::size_t kFewestBuildsOfTheirOwn = 6;
constexpr double kSecondsForMoreBuilds = 2.5;
constexpr int kMostConfirmationsOnALine = 4;
constexpr double kShareOfTheTimeForTrying = 0.75;

// These are in steps of an edit's cost.
constexpr double kWeightOfAPartialFix = 4;
constexpr double kWeightOfAForcedCondition = 8;

/// A fix may only make up for a fault on another line, so the search tries so many more mutants.
constexpr std::size_t kMutantsPastAUsualFix = 200;
constexpr std::size_t kMutantsPastAnUnusualFix = 400;

constexpr int kRunsToWeighInARound = 150;
/// A mutant is weighed as long as it would beat its line's best, and this score, after being right
/// on so many more inputs.
constexpr double kLeastScoreWeighed = 0.3;
constexpr double kRunsOfBenefitOfTheDoubt = 1.5;

/// If all failures have one answer, a mutant that always gives it would keep the passes with that
/// answer right, and look half right. So those passes are left out.
Evidence::Runs telling_passes(const Sample& sample) {
  const std::optional<model::Answer>& first = sample.failing.front()->tested.answer;
  const auto has_that_answer = [&](const Tried* tried) {
    return first && tried->tested.answer && tried->tested.answer->text == first->text;
  };
  Evidence::Runs passes = sample.passing;
  if (std::ranges::all_of(sample.failing, has_that_answer) &&
      !std::ranges::all_of(passes, has_that_answer))
    std::erase_if(passes, has_that_answer);
  return passes;
}

class MutantSearch {
 public:
  MutantSearch(Instrumenter& instrumenter, const Evidence& evidence, PatchTester& tester,
               const SearchPlan& plan)
      : instrumenter_(instrumenter),
        evidence_(evidence),
        tester_(tester),
        plan_(plan),
        failure_(*plan.sample.failing.front()),
        telling_passes_(telling_passes(plan.sample)),
        try_by_(evidence.deadline().within(kShareOfTheTimeForTrying *
                                           evidence.deadline().seconds_left())),
        most_tried_(plan.most_mutants) {}

  MutantFindings run() {
    list_the_mutants();
    try {
      in_parts(in_schemas_, kMutantsInTheFirstBatch,
               std::min(kMostMutantsInABatch, instrumenter_.most_mutants_in_a_build()),
               &MutantSearch::try_batch);
      found_.was_cut_short = try_by_.passed();
      try_builds_of_their_own();
    } catch (const Interrupted&) {
      found_.was_cut_short = true;
    }
    if (plan_.refuted != nullptr && found_.fixes.empty() && tried_ < in_schemas_.size())
      save_progress();
    return std::move(found_);
  }

 private:
  void list_the_mutants() {
    for (Mutant& one : mutants_for(instrumenter_, plan_)) {
      LineEvidence& line = found_.lines[one.edit.line];
      line.suspicion = std::max(line.suspicion, one.suspicion);
      (plan_.coverage && one.edit.unit >= 0 ? in_schemas_ : own_builds_).push_back(std::move(one));
    }
  }

  bool goes_on() const { return tried_ < most_tried_ && !try_by_.passed(); }
  bool has_a_usual_fix() const {
    return !found_.fixes.empty() && !found_.fixes.front().is_unusual();
  }

  double best_score_of(int line) const {
    const std::optional<PartialFix>& best = found_.lines.at(line).best;
    return best ? best->effect.score() : 0;
  }

  /// Hands the mutants to `work` in parts. Each part has the likeliest of those that are left.
  void in_parts(std::span<Mutant> rest, std::size_t first_size, std::size_t later_size,
                void (MutantSearch::*work)(std::span<Mutant>)) {
    for (std::size_t size = first_size; !rest.empty() && goes_on(); size = later_size) {
      std::ranges::stable_sort(rest, {}, [&](const Mutant& one) {
        const bool is_evidence = one.forces_a_condition && plan_.seeks_leads;
        return one.rank - kWeightOfAPartialFix * best_score_of(one.edit.line) -
               (is_evidence ? kWeightOfAForcedCondition : 0);
      });
      const std::span part = rest.first(std::min(rest.size(), size));
      (this->*work)(part);
      rest = rest.subspan(part.size());
    }
  }

  void try_batch(std::span<Mutant> batch) {
    // Further lines that have a fix are not worth another run of a compiler.
    if (!found_.fixes.empty() && !instrumenter_.prober().is_python()) return;
    std::vector<Edit> edits;
    edits.reserve(batch.size());
    for (const Mutant& one : batch) edits.push_back(one.edit);
    const std::optional<run::Program> built = instrumenter_.instrumented(edits, try_by_);
    if (!built) return;
    for (std::size_t at = 0; at < batch.size(); ++at) {
      batch[at].number = edits[at].number_at(at);
      if (edits[at].unit < 0) batch[at].on_the_failure = Reaction::dies;
    }
    runs_ = std::make_unique<MutantRuns>(evidence_, instrumenter_.prober(), *built, plan_.sample);
    in_parts(batch, kMutantsInARound, kMutantsInARound, &MutantSearch::try_round);
  }

  void try_round(std::span<Mutant> round) {
    for (auto hopeful = screen(round); !hopeful.empty(); hopeful = screen(round)) {
      std::ranges::sort(hopeful, {}, &Mutant::rank);
      for (const Mutant* one : hopeful) confirm(*one);
    }
    if (plan_.seeks_leads && !has_a_usual_fix()) weigh(round);
  }

  /// Whether a fix by this mutant would add to what is known.
  bool is_wanted(const Mutant& one) const {
    const auto on_its_line = [&](const Fix& fix) { return fix.edit.line == one.edit.line; };
    return found_.fixes.size() < kMostFixes && std::ranges::none_of(found_.fixes, on_its_line) &&
           confirmations_.count(one.edit.line) < kMostConfirmationsOnALine;
  }

  /// Runs untried mutants until one passes a spread of the known inputs, and returns those that do.
  std::vector<const Mutant*> screen(std::span<Mutant> round) {
    const Evidence::Runs failing = varied_sample(evidence_.failing(), kMostTrialsOfEachKind);
    const Evidence::Runs passing = varied_sample(evidence_.passing(), kMostTrialsOfEachKind);
    Evidence::Runs others;
    for (std::size_t at = 0; at < kMostTrialsOfEachKind; ++at) {
      if (at < passing.size()) others.push_back(passing[at]);
      if (at < failing.size() && failing[at] != &failure_) others.push_back(failing[at]);
    }
    std::vector<int> alive;
    for (const Mutant& one : round) {
      if (goes_on() && !one.on_the_failure && is_wanted(one)) alive.push_back(one.number);
    }
    runs_->run_ahead_while_right(runs_->run_ahead(alive, {&failure_}), others);

    std::vector<const Mutant*> hopeful;
    runs_->runners().all_of(round.size(), [&](CaseRunner& runner, std::size_t at) {
      Mutant& one = round[at];
      if (!goes_on() || one.on_the_failure || !is_wanted(one)) return goes_on();
      ++tried_;
      one.on_the_failure = runs_->reaction(runner, one.number, failure_);
      if (one.on_the_failure != Reaction::right) return true;
      std::unique_lock lock(mutex_);
      const Evidence::Runs in_order = others;
      lock.unlock();
      const auto refuting = std::ranges::find_if(in_order, [&](const Tried* tried) {
        return runs_->reaction(runner, one.number, *tried) != Reaction::right;
      });
      lock.lock();
      if (refuting == in_order.end()) {
        hopeful.push_back(&one);
        keep(one, {.failing = static_cast<int>(failing.size()),
                   .fixed = static_cast<int>(failing.size()),
                   .passing = static_cast<int>(passing.size())});
        return false;
      }
      // An input that refutes one mutant often refutes the next, so it moves to the front.
      const auto place = std::ranges::find(others, *refuting);
      std::rotate(others.begin(), place, place + 1);
      return true;
    });
    return hopeful;
  }

  void confirm(const Mutant& one) {
    if (!is_wanted(one)) return;
    confirmations_.insert(one.edit.line);
    // An instrumented build of C is not optimised and its undefined behaviour differs, so there a
    // mutant is confirmed in a build of its own.
    if (instrumenter_.prober().is_c()) {
      // A build of C++ takes longer than a whole test, which refutes most of these mutants.
      if (evidence_.subject().program.language == "cpp" && !tester_.test(runs_->of(one.number)))
        return;
      if (const auto built = instrumenter_.mutant(one.edit, evidence_.deadline()))
        note(one, tester_.test(*built));
      return;
    }
    runs_->run_ahead(runs_->run_ahead(std::array{one.number}, evidence_.failing()),
                     evidence_.passing());
    // The counterexample is run again, in a process that no other mutant can have changed.
    note(one, tester_.test(runs_->of(one.number), [&](const Tried& known) {
      return &known != &evidence_.counterexample() && runs_->was_right(one.number, known);
    }));
  }

  void note(const Mutant& one, const std::optional<PassingPatch>& patch) {
    if (!patch) return;
    found_.fixes.insert(std::ranges::upper_bound(found_.fixes, one.rank, {}, &Fix::rank),
                        {one.edit, *patch, one.rank});
    const std::size_t more = has_a_usual_fix() ? kMutantsPastAUsualFix : kMutantsPastAnUnusualFix;
    most_tried_ = std::min(most_tried_, plan_.seeks_leads ? tried_ + more : 0);
  }

  void keep(const Mutant& one, const Effect& effect) {
    LineEvidence& line = found_.lines.at(one.edit.line);
    if (effect.score() > best_score_of(one.edit.line)) line.best = {one.edit, effect};
    line.forcing_fixes_all |= one.forces_a_condition && effect.fixed == effect.failing;
  }

  /// Runs the mutants that altered the failure on the sample, those that fixed it first.
  void weigh(std::span<Mutant> round) {
    std::vector<const Mutant*> some;
    for (const Mutant& one : round) {
      if (one.on_the_failure == Reaction::right ||
          (one.on_the_failure == Reaction::changed && !plan_.sample.passing.empty()))
        some.push_back(&one);
    }
    std::ranges::stable_sort(some, {}, [](const Mutant* one) {
      return std::pair(one->on_the_failure, !one->forces_a_condition);
    });
    std::vector<int> harmless;
    harmless.reserve(some.size());
    for (const Mutant* one : some) harmless.push_back(one->number);
    runs_->run_ahead(runs_->run_ahead_while_right(harmless, telling_passes_), plan_.sample.failing);

    runs_to_weigh_ = kRunsToWeighInARound;
    runs_->runners().all_of(some.size(), [&](CaseRunner& runner, std::size_t at) {
      const std::optional<Effect> effect = effect_of(runner, *some[at]);
      const std::lock_guard lock(mutex_);
      if (effect) keep(*some[at], *effect);
      return runs_to_weigh_ > 0;
    });
  }

  /// None as soon as the mutant is unlikely to be the best of its line.
  std::optional<Effect> effect_of(CaseRunner& runner, const Mutant& one) {
    std::unique_lock lock(mutex_);
    const double to_beat = std::max(kLeastScoreWeighed, best_score_of(one.edit.line));
    lock.unlock();
    Effect effect;
    const auto count_a_failing = [&](Reaction reaction) {
      ++effect.failing;
      effect.fixed += reaction == Reaction::right ? 1 : 0;
      effect.changed += reaction == Reaction::changed ? 1 : 0;
    };
    const auto reaction_on = [&](const Tried* tried, Reaction if_unreached) {
      if (!one.may_reach(*tried, plan_.coverage)) return if_unreached;
      if (!runs_->has_run(one.number, *tried)) --runs_to_weigh_;
      return runs_->reaction(runner, one.number, *tried);
    };
    const Evidence::Runs& failing = plan_.sample.failing;
    const Evidence::Runs& passing = telling_passes_;
    count_a_failing(one.on_the_failure.value_or(Reaction::same));
    while (effect.failing < std::ssize(failing) || effect.passing < std::ssize(passing)) {
      const bool may_fix_all = one.forces_a_condition && effect.fixed == effect.failing;
      if (!may_fix_all && (effect.broken > 0 || effect.score(kRunsOfBenefitOfTheDoubt) <= to_beat))
        return std::nullopt;
      if (effect.passing < std::ssize(passing) &&
          (effect.passing < effect.failing || effect.failing == std::ssize(failing))) {
        if (reaction_on(passing[effect.passing++], Reaction::right) != Reaction::right)
          ++effect.broken;
      } else {
        count_a_failing(reaction_on(failing[effect.failing], Reaction::same));
      }
    }
    return effect;
  }

  /// Tries the likeliest of the edits that no schema can hold, two builds at a time. After a fix,
  /// it tries only those that would come before it.
  void try_builds_of_their_own() {
    std::ranges::stable_sort(own_builds_, {}, &Mutant::rank);
    std::span rest(own_builds_);
    const Deadline soon = evidence_.deadline().within(
        std::min(kSecondsForMoreBuilds, evidence_.deadline().seconds_left() / 3));
    const auto is_worth_it = [&](const Mutant& one) {
      return found_.fixes.empty() || (!has_a_usual_fix() && one.rank < found_.fixes.front().rank);
    };
    while (!rest.empty() && is_worth_it(rest.front()) &&
           (own_builds_.size() - rest.size() < kFewestBuildsOfTheirOwn || !soon.passed())) {
      const std::span pair = rest.first(std::min<std::size_t>(rest.size(), 2));
      std::vector<std::future<std::optional<run::Program>>> builds;
      for (const Mutant& one : pair) {
        builds.push_back(std::async(std::launch::async, &Instrumenter::mutant, &instrumenter_,
                                    one.edit, evidence_.deadline()));
      }
      for (std::size_t at = 0; at < pair.size(); ++at) {
        const std::optional<run::Program> built = builds[at].get();
        if (built && is_wanted(pair[at])) note(pair[at], tester_.test(*built));
      }
      rest = rest.subspan(pair.size());
    }
  }

  /// The best mutant of each line is not saved, so that the next check finds the same leads.
  void save_progress() const {
    std::vector<Edit> refuted;
    for (const Mutant& one : in_schemas_) {
      const std::optional<PartialFix>& best = found_.lines.at(one.edit.line).best;
      const bool is_evidence =
          one.forces_a_condition || (best && best->edit.offset == one.edit.offset);
      if (one.on_the_failure && !is_evidence) refuted.push_back(one.edit);
    }
    plan_.refuted->save(refuted);
  }

  Instrumenter& instrumenter_;
  const Evidence& evidence_;
  PatchTester& tester_;
  const SearchPlan& plan_;
  const Tried& failure_;
  Evidence::Runs telling_passes_;
  Deadline try_by_;
  std::size_t most_tried_;
  std::atomic<std::size_t> tried_ = 0;
  std::atomic<int> runs_to_weigh_ = 0;
  std::vector<Mutant> in_schemas_;
  std::vector<Mutant> own_builds_;
  std::unique_ptr<MutantRuns> runs_;  ///< Of the current batch.
  std::multiset<int> confirmations_;  ///< The line of each mutant that went to the PatchTester.
  std::mutex mutex_;
  MutantFindings found_;
};

}  // namespace

MutantFindings search_mutants(Instrumenter& instrumenter, const Evidence& evidence,
                              PatchTester& tester, const SearchPlan& plan) {
  return MutantSearch(instrumenter, evidence, tester, plan).run();
}

}  // namespace upsolve::diagnosis
