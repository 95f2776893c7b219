#pragma once

#include <unordered_set>
#include <vector>

#include "check/reduce.hpp"

namespace upsolve::check {

/// What a refuted program has done on distinct inputs, and the means to ask it about more.
class Evidence {
 public:
  /// `seen` starts with the counterexample.
  Evidence(const Subject& subject, Judge& judge, std::vector<Tried> seen, Sides usual, OnRun on_run,
           const Deadline& deadline);

  const model::Problem& problem() const { return subject_.problem; }
  const std::vector<Tried>& all() const { return all_; }
  const Tried& counterexample() const { return all_.front(); }
  bool failed(const Tried& tried) const { return tried.attempt.failed(usual_); }
  Sides usual() const { return usual_; }

  /// Small, varied cases that the program has mostly not met.
  const std::vector<Case>& varied();
  /// A case near one on which the program failed.
  std::optional<Case> near_a_failure();

  /// Whether there is time for another probe.
  bool has_time() const;
  /// Runs the program, unless it has met the case. Returns whether that added to the evidence.
  bool probe(Case next);

 private:
  bool add(Tried tried);
  std::vector<Case> draw_varied();

  const Subject& subject_;
  Judge& judge_;
  Sides usual_;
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
