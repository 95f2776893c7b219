#pragma once

#include <vector>

#include "check/judge/judge.hpp"

namespace upsolve::check {

/// What a search notices on its way, besides a failure.
class Observations {
 public:
  explicit Observations(const Subject& subject) : subject_(subject) {}

  void note_input(const Case& tried);
  void note_doubts(const Attempt& attempt);
  void note_time(const Tried& tried);

  /// "n 1..200,000; answers for 90 of 100 inputs; 12% of draws rejected, most as it requires a <
  /// b". A user reads from it whether their format says what they meant.
  model::Message draw_summary() const;
  std::vector<model::Message> warnings(model::Verdict verdict) const;

 private:
  const Subject& subject_;
  std::vector<model::Measurement> lowest_;
  std::vector<model::Measurement> highest_;
  std::int64_t inputs_ = 0;
  std::int64_t answered_ = 0;
  model::DrawCounts counts_;
  std::vector<model::Message> doubts_;  ///< The first of each kind.
  double slowest_seconds_ = 0;
  std::size_t slowest_values_ = 0;
};

}  // namespace upsolve::check
