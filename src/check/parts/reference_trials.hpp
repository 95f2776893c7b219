// A reference may convict or acquit only once it has been tried itself. It must give the answers
// of the tests, print something, and be free of undefined behaviour on the counterexample.
//
// The tests run beside the search, and the sanitized build beside the shrinking, so that the user
// seldom waits for either.
#pragma once

#include <deque>
#include <future>
#include <map>
#include <optional>
#include <span>

#include "check/cases/sanitized_build.hpp"

namespace upsolve::check {

/// One thread uses it at a time. Its functions throw Interrupted.
class ReferenceTrials {
 public:
  ReferenceTrials(const Problem& problem, const Deadline& deadline);
  ReferenceTrials(const ReferenceTrials&) = delete;
  ReferenceTrials& operator=(const ReferenceTrials&) = delete;
  ~ReferenceTrials() { stop_.request_stop(); }

  void note_answer(const Case& tested);
  /// Throws ProblemError if a reference has missed a test so far.
  void stop_if_failed() const;
  /// Throws ProblemError for a reference that misses a test or never prints.
  void require_to_give_answers();

  /// Whether only a collection's word speaks for the reference: no test and no second solution.
  bool rests_on_its_name() const;
  /// Such a reference may be for another problem. This throws ProblemError if one of it and the
  /// program prints numbers and the other words, on this input and on all others that are tried.
  void require_answers_of_the_same_kind(CaseRunner& runner, const Tried& failure) const;

  /// Starts the builds that `is_clean_on` will need.
  void prepare_to_sanitize();
  /// Whether some reference has no finding on this input, or only one that it also has on the
  /// tests or on some of `others` where the program agrees with it.
  bool is_clean_on(const model::Input& input, std::span<const std::vector<Tried>* const> others);
  /// The first finding for which `is_clean_on` said no.
  const std::optional<model::Message>& finding() const { return finding_; }

 private:
  void run_on_the_tests(const Reference& reference) const;
  bool prints_on_other_inputs();

  const Problem& problem_;
  std::stop_source stop_;
  std::stop_callback<std::function<void()>> stop_with_the_check_;
  Deadline deadline_;
  std::int64_t blank_answers_ = 0;
  bool has_printed_ = false;
  std::deque<SanitizedBuild> sanitized_;    ///< One for each reference, or none at all.
  std::map<std::uint64_t, bool> is_clean_;  ///< By the hash of the input.
  std::optional<model::Message> finding_;
  std::shared_future<void> on_the_tests_;
};

}  // namespace upsolve::check
