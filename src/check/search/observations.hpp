#pragma once

#include <vector>

#include "check/cases/case_runner.hpp"

namespace upsolve::check {

/// What a search notices on its way, besides a failure.
class Observations {
 public:
  explicit Observations(const Subject& subject) : subject_(subject) {}

  void note_input(const Case& tried);
  void note_doubts(const Attempt& attempt);
  void note_time(const Tried& tried);
  void note_pass(const Tried& tried);

  /// The slowest of the fresh runs that passed the time limit, the slowest first.
  const std::vector<Tried>& slow_runs() const { return slow_runs_; }
  /// For each measurement, the pass in which it was highest.
  std::vector<Tried> extremes() const;

  /// "n 1..200,000; answers for 90 of 100 inputs; 12% of draws rejected, most as it requires a <
  /// b". A user reads from it whether their format says what they meant.
  model::Message draw_summary() const;
  std::vector<model::Message> warnings() const;

 private:
  const Subject& subject_;
  std::vector<model::Measurement> lowest_;
  std::vector<model::Measurement> highest_;
  std::int64_t inputs_ = 0;
  std::int64_t answered_ = 0;
  model::DrawCounts counts_;
  std::vector<model::Message> doubts_;  ///< The first of each kind.
  std::vector<Tried> slow_runs_;
  std::vector<Tried> highest_passes_;
};

}  // namespace upsolve::check
