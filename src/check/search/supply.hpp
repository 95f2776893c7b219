#pragma once

#include <atomic>
#include <deque>
#include <optional>
#include <unordered_set>

#include "check/check.hpp"
#include "check/judge/judge.hpp"
#include "check/search/budget.hpp"
#include "support/stopwatch.hpp"

namespace upsolve::check {

/// The cases of one search, for as long as its options allow: remembered inputs, every given test,
/// and then the problem's stream of inputs.
class Supply {
 public:
  /// A case, and what is left to do before it can run.
  struct Job {
    Case tested;
    std::optional<model::Oracle::Effort> question;  ///< None once the oracle has been asked.
    Deadline answer_by;
    double started = 0;
  };

  Supply(const Subject& subject, const Options& options);

  /// None once the search is over. One thread calls it at a time. Throws Interrupted.
  std::optional<Job> next(const Deadline& deadline);
  /// Asks the oracle, unless that is done. Any thread may call it. Throws Interrupted.
  void answer(Job& job);
  /// Any thread may report that a job's case has been run.
  void finished(const Job& job);

  /// The hashes of the remembered inputs that were given, and that this very program has failed.
  /// Read it once the search is over.
  const std::unordered_set<std::uint64_t>& own_failures() const { return own_failures_; }
  /// Whether some of those were left out for lack of time or runs.
  bool skipped_own_failures() const;
  /// Whether its first `count` cases were all the legal inputs that there are.
  bool covers_every_input(std::int64_t count) const {
    return count == supplied_ && postponed_.empty() && stream_->has_given_every_input();
  }
  /// Why the stream gave no input, if it says.
  std::string rejection() const { return stream_->rejection(); }

 private:
  double seconds_left();
  std::optional<Job> next_remembered(const Deadline& deadline);
  std::optional<model::Drawn> next_within_share(const Deadline& deadline);

  const model::Problem& problem_;
  const Options& options_;
  Stopwatch watch_;
  Budget budget_;
  std::unique_ptr<model::InputStream> stream_;
  std::size_t remembered_given_ = 0;
  std::size_t tests_given_ = 0;
  std::size_t generated_tests_given_ = 0;
  std::deque<model::Drawn> postponed_;  ///< Drawn while it was not the turn of costly inputs.
  std::unordered_set<std::uint64_t> own_failures_;
  std::int64_t supplied_ = 0;
  std::atomic<bool> has_answer_ = false;
  bool has_largest_ = false;
};

}  // namespace upsolve::check
