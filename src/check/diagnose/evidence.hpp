#pragma once

#include <unordered_set>
#include <vector>

#include "check/cases/case_runners.hpp"

namespace upsolve::check {

/// What a refuted program has done on distinct inputs, and the means to ask it about more.
class Evidence {
 public:
  /// `seen` starts with the counterexample.
  Evidence(CaseRunners& runners, std::vector<Tried> seen, model::Sides usual, OnRun on_run,
           const Deadline& deadline);

  const model::Problem& problem() const { return runners_.subject().problem; }
  const std::vector<Tried>& all() const { return all_; }
  bool failed(const Tried& tried) const { return tried.attempt.failed(usual_); }
  model::Sides usual() const { return usual_; }

  /// Small, varied cases that the program has mostly not met. They have answers if those are free.
  const std::vector<Case>& varied();
  /// A case near one on which the program failed.
  std::optional<Case> near_a_failure();

  /// Whether there is time for another probe.
  bool has_time() const;
  /// Runs the program on those of the cases that it has not met, all at once. Returns whether that
  /// added to the evidence.
  bool probe(std::vector<Case> cases);

 private:
  bool add(Tried tried);
  void draw_varied(std::vector<Case>& cases);

  CaseRunners& runners_;
  model::Sides usual_;
  OnRun on_run_;
  Deadline deadline_;
  int probes_ = 0;
  Random random_{1};
  std::vector<Tried> all_;
  std::vector<std::size_t> failures_;
  std::unordered_set<std::uint64_t> met_;
  std::optional<std::vector<Case>> varied_;  ///< Drawn on first use. It may be empty.
};

}  // namespace upsolve::check
