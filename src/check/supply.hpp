#pragma once

#include <deque>
#include <optional>
#include <unordered_set>
#include <vector>

#include "check/budget.hpp"
#include "check/check.hpp"
#include "check/series.hpp"
#include "support/stopwatch.hpp"

namespace upsolve::check {

/// The cases of one search, for as long as its options allow: remembered inputs, every given test,
/// and then the series.
class Supply {
 public:
  Supply(const model::Problem& problem, const Options& options);

  /// The next case, with its answer if one can be had. None once the search is over. One thread
  /// calls it at a time. Throws Interrupted.
  std::optional<Case> next(const Deadline& deadline);
  /// Any thread may report that a case has been run.
  void finished(const Case& tried);

  /// The hashes of the remembered inputs on which this very program has failed.
  const std::unordered_set<std::uint64_t>& own_failures() const { return own_failures_; }
  /// Why the series gave no input, if it says.
  std::string last_rejection() const { return series_.last_rejection(); }

 private:
  double seconds_left();
  std::optional<Case> within_share(const Deadline& deadline);
  CostClass cost_class(const Case& tried) const;

  const model::Problem& problem_;
  const Options& options_;
  Stopwatch watch_;
  Budget budget_;
  Series series_;
  std::size_t remembered_given_ = 0;
  std::size_t tests_given_ = 0;
  std::deque<Case> postponed_;  ///< Drawn while it was not the turn of costly inputs.
  std::unordered_set<std::uint64_t> own_failures_;
  std::int64_t supplied_ = 0;
  bool has_answer_ = false;
  bool has_largest_ = false;
};

}  // namespace upsolve::check
