#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "check/judge.hpp"

namespace upsolve::check {

struct Tried {
  Case tested;
  Attempt attempt;
};

/// Attempts cases on several cores, and hands the results back in the order of the cases. What it
/// has run ahead and nobody asks for counts for nothing, so the number of cores changes no result.
class Crew {
 public:
  /// `supply` is called by one thread at a time, until it gives none.
  Crew(const Subject& subject, int jobs, std::function<std::optional<Case>()> supply);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  /// Stops the runs that are under way.
  ~Crew();

  /// None once the supply has ended. Throws what a worker threw. After a failure no new run starts
  /// until the next call, which leaves the cores to the caller.
  std::optional<Tried> next();

 private:
  struct Slot {
    Case tested;
    std::optional<Attempt> attempt;
  };

  void work();
  void attempt_cases(Judge& judge, std::unique_lock<std::mutex>& lock);

  const Subject& subject_;
  std::function<std::optional<Case>()> supply_;
  std::mutex supply_mutex_;  ///< Taken before the other.
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::condition_variable has_result_;
  std::deque<Slot> slots_;
  int failures_waiting_ = 0;
  bool failure_handed_out_ = false;
  std::atomic<bool> supply_ended_ = false;
  std::atomic<bool> stopping_ = false;
  std::exception_ptr error_;
  std::vector<std::unique_ptr<Judge>> judges_;
  std::vector<std::jthread> workers_;
};

}  // namespace upsolve::check
