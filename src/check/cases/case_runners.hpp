#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <future>
#include <vector>

#include "check/cases/case_runner.hpp"
#include "support/translation.hpp"

namespace upsolve::check {

/// One program, with a runner for each of several threads.
class CaseRunners {
 public:
  /// The program is held to the problem and the limits of `like`.
  CaseRunners(const Subject& like, run::Program program, int jobs)
      : subject_{like.problem, std::move(program), like.limits} {
    for (int job = 0; job < jobs; ++job) runners_.emplace_back(subject_);
  }

  const Subject& subject() const { return subject_; }
  int jobs() const { return static_cast<int>(runners_.size()); }
  CaseRunner& first() { return runners_.front(); }

  /// For the warm runs of an instrumented build.
  void set_arguments(const std::vector<std::string>& arguments) {
    for (CaseRunner& runner : runners_) runner.arguments = arguments;
  }

  /// Calls `holds` for the indexes below `count`, in order but several at once, until one call
  /// returns false.
  bool all_of(std::size_t count, const std::function<bool(CaseRunner&, std::size_t)>& holds) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> all_hold = true;
    const auto work = [&](CaseRunner& runner) {
      for (std::size_t at = next++; at < count && all_hold; at = next++) {
        if (!holds(runner, at)) all_hold = false;
      }
    };
    std::vector<std::future<void>> others;
    for (std::size_t job = 1; job < std::min(runners_.size(), count); ++job)
      others.push_back(
          std::async(std::launch::async, in_this_locale(work), std::ref(runners_[job])));
    work(first());
    for (std::future<void>& other : others) other.get();
    return all_hold;
  }

  void for_each(std::size_t count, const std::function<void(CaseRunner&, std::size_t)>& work) {
    all_of(count, [&](CaseRunner& runner, std::size_t at) {
      work(runner, at);
      return true;
    });
  }

 private:
  Subject subject_;
  std::deque<CaseRunner> runners_;
};

}  // namespace upsolve::check
