#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <future>
#include <vector>

#include "check/judge/judge.hpp"

namespace upsolve::check {

/// One program, with a judge for each of several threads.
class Judges {
 public:
  /// The program is held to the problem and the limits of `like`.
  Judges(const Subject& like, run::Program program, int jobs)
      : subject_{like.problem, std::move(program), like.limits} {
    for (int job = 0; job < jobs; ++job) judges_.emplace_back(subject_);
  }

  const Subject& subject() const { return subject_; }
  int jobs() const { return static_cast<int>(judges_.size()); }
  Judge& first() { return judges_.front(); }

  /// For the warm runs of a probed copy.
  void set_arguments(const std::vector<std::string>& arguments) {
    for (Judge& judge : judges_) judge.arguments = arguments;
  }

  /// Calls `holds` for the indexes below `count`, in order but several at once, until one call
  /// returns false.
  bool all_of(std::size_t count, const std::function<bool(Judge&, std::size_t)>& holds) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> all_hold = true;
    const auto work = [&](Judge& judge) {
      for (std::size_t at = next++; at < count && all_hold; at = next++) {
        if (!holds(judge, at)) all_hold = false;
      }
    };
    std::vector<std::future<void>> others;
    for (std::size_t job = 1; job < std::min(judges_.size(), count); ++job)
      others.push_back(std::async(std::launch::async, work, std::ref(judges_[job])));
    work(first());
    for (std::future<void>& other : others) other.get();
    return all_hold;
  }

  void for_each(std::size_t count, const std::function<void(Judge&, std::size_t)>& work) {
    all_of(count, [&](Judge& judge, std::size_t at) {
      work(judge, at);
      return true;
    });
  }

 private:
  Subject subject_;
  std::deque<Judge> judges_;
};

}  // namespace upsolve::check
