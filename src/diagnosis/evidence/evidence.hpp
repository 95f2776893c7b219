// The one record of what a refuted program did on each input. It starts with the runs of the search
// and the shrinker, and every stage of the diagnosis reads it and adds runs of its own.
#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "check/cases/case_runners.hpp"
#include "check/search/budget.hpp"
#include "check/search/search.hpp"

namespace upsolve::diagnosis {

using check::Attempt;
using check::Case;
using check::CaseRunner;
using check::CaseRunners;
using check::kMostValuesOfASmallInput;
using check::Tried;

constexpr double kSecondsForANewInput = 0.5;
constexpr std::size_t kMostValuesOfAQuickRun = 2000;

class Evidence {
 public:
  using Runs = std::vector<const Tried*>;

  Evidence(const check::Subject& subject, const check::Findings& findings, int jobs);
  /// Later runs are counted by `on_run`, and throw Interrupted at the deadline.
  void start_stage(check::OnRun on_run, Deadline deadline);

  const check::Subject& subject() const { return runners_.subject(); }
  const check::Problem& problem() const { return subject().problem; }
  const Deadline& deadline() const { return deadline_; }
  /// Where the answer stood in every output before the failure.
  model::Sides usual() const { return usual_; }

  const Tried& counterexample() const { return all_.front(); }
  /// One run for each input, in the order in which they were made.
  const std::deque<Tried>& all() const { return all_; }
  bool has_met(const model::Input& input) const { return met_.contains(input.hash()); }
  /// Whether the program's own run failed. Extra output in its usual place is no failure.
  bool failed(const Tried& tried) const { return tried.attempt.failed(usual_); }
  /// Whether a run is right. Extra output is allowed only if the program always prints a prompt.
  bool passes(const Attempt& attempt) const;

  /// The runs that are quick enough to repeat for many mutants. The counterexample comes first,
  /// then those of earlier stages by size, and then the newest.
  Runs failing() const { return quick_runs(false); }
  Runs passing() const { return quick_runs(true); }
  bool has_a_quick_run(const model::Input& input) const {
    return quick_inputs_.contains(input.hash());
  }
  /// Notes what a run on the input took, and returns whether that counts as quick.
  bool note_time(const model::Input& input, double seconds);
  /// Whether runs on inputs of about this size have not been quick.
  bool looks_slow(const model::Input& input) const;

  CaseRunners& runners() { return runners_; }
  CaseRunners runners_of(const run::Program& changed) const {
    return {subject(), changed, runners_.jobs()};
  }
  /// Makes a warm run of any build, and records nothing. Any thread may call it. An output that
  /// upsets the checker, or a library that is missing, counts as a wrong answer.
  Attempt run(CaseRunner& runner, const Case& tested, double seconds) const;
  /// The same for a run that is already made.
  Attempt judge(const CaseRunner& runner, const Case& tested, run::Outcome outcome) const;
  /// Records a run of the program itself, unless it says nothing of the program's logic. Returns
  /// whether its input is new.
  bool add(Tried tried, bool is_quick);
  /// Runs the program on the cases, all at once, and records the runs that end by the deadline.
  /// Returns whether any of them is new.
  bool probe(std::vector<Case> cases, double seconds);

 private:
  Runs quick_runs(bool passed) const;
  double seconds_of_a_quick_run() const;
  void count_a_run() const;
  Attempt counted(const std::function<Attempt()>& make) const;

  CaseRunners runners_;
  model::Sides usual_;
  bool always_prompts_ = false;
  check::OnRun on_run_;
  mutable std::mutex counting_;
  Deadline deadline_;
  std::deque<Tried> all_;
  Runs quick_;
  std::unordered_map<std::uint64_t, const Tried*> met_;  ///< By the input's hash.
  std::unordered_set<std::uint64_t> quick_inputs_;
  std::map<check::CostClass, double> seconds_by_class_;
};

/// Up to `count` runs of all sizes, with as many different answers as possible. The first stays
/// first.
Evidence::Runs varied_sample(Evidence::Runs runs, std::size_t count);

}  // namespace upsolve::diagnosis
