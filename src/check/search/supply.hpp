#pragma once

#include <atomic>
#include <deque>
#include <optional>
#include <unordered_set>

#include "check/cases/case_runner.hpp"
#include "check/check.hpp"
#include "check/search/budget.hpp"
#include "check/search/work_clock.hpp"

namespace upsolve::check {

/// The cases of one search, for as long as its options allow: remembered inputs, every given test,
/// and then the problem's stream of inputs. When its time is up, it still gives the inputs that no
/// pass can do without: the largest, and one of each generator.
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
  /// Asks the oracle, unless that is done. A case whose answer is late goes without. Any thread may
  /// call it.
  void answer(Job& job);
  /// Any thread may report that a job's case has been run.
  void finished(const Job& job);

  /// Call it once `next` has given none, with the number of outputs that were judged. Returns
  /// whether there are more cases now, since those are too few for a pass.
  bool make_up_for_unjudged(std::int64_t judged);

  /// The hashes of the remembered inputs that were given, and that this very program has failed.
  /// Read it once the search is over.
  const std::unordered_set<std::uint64_t>& own_failures() const { return own_failures_; }
  /// Whether some of those were left out for lack of time or runs.
  bool skipped_own_failures() const;
  /// Whether the stream has ended by itself, and not for lack of time or runs.
  bool has_run_dry() const { return has_run_dry_ && !has_dropped_an_input_; }
  bool has_given_every_input() const { return has_run_dry() && stream_->has_given_every_input(); }
  bool lacks_the_largest() const { return stream_->owed().largest; }
  /// Why the stream gave no input, if it says.
  std::string rejection() const { return stream_->rejection(); }

 private:
  bool lacks_judged_inputs() const;
  bool is_behind();
  bool has_room() const;
  double seconds_left();
  std::optional<Job> next_remembered(const Deadline& deadline);
  std::optional<Job> next_drawn(const Deadline& deadline);
  std::optional<Job> next_indispensable(const Deadline& deadline);
  std::optional<model::Drawn> next_within_share(const Deadline& deadline);
  void postpone(model::Drawn drawn);

  const Problem& problem_;
  const Options& options_;
  std::optional<std::int64_t> most_inputs_;
  WorkClock clock_;
  Budget budget_;
  std::unique_ptr<model::InputStream> stream_;
  std::size_t remembered_given_ = 0;
  std::size_t tests_given_ = 0;
  std::size_t generated_tests_given_ = 0;
  std::deque<model::Drawn> postponed_;  ///< Drawn while it was not the turn of costly inputs.
  /// Those that found that queue full. They wait for the stream to end, since it may have no
  /// others.
  std::deque<model::Drawn> left_over_;
  std::unordered_set<std::uint64_t> own_failures_;
  std::int64_t supplied_ = 0;
  std::int64_t supplied_at_the_last_end_ = 0;
  std::atomic<std::int64_t> judgeable_ = 0;  ///< Cases whose outputs can be judged.
  bool has_run_dry_ = false;
  bool has_dropped_an_input_ = false;
  bool has_stopped_drawing_ = false;
};

}  // namespace upsolve::check
