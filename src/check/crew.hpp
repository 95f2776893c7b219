#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "check/judge.hpp"
#include "check/supply.hpp"

namespace upsolve::check {

struct Tried {
  Case tested;
  Attempt attempt;
};

/// Attempts cases on several cores, and hands the results back in the order of the cases. What it
/// has run ahead and nobody asks for counts for nothing, so the number of cores changes no result.
class Crew {
 public:
  Crew(const Subject& subject, int jobs, Supply& supply, const Deadline& deadline);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  /// Stops the work that is under way.
  ~Crew();

  /// None once the supply has ended. Throws what a worker threw for this case. After a failure no
  /// new run starts until the next call, which leaves the cores to the caller.
  std::optional<Tried> next();

 private:
  struct Slot {
    bool done = false;
    std::optional<Tried> tried;  ///< None after the last case.
    std::exception_ptr error;
  };

  void work();
  std::optional<Case> next_case();

  const Subject& subject_;
  Supply& supply_;
  std::stop_source stop_;
  Deadline deadline_;
  std::mutex supply_mutex_;  ///< Taken before the other. It keeps the slots in order.
  bool supply_ended_ = false;
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::condition_variable has_result_;
  std::deque<Slot> slots_;
  int failures_waiting_ = 0;
  bool failure_handed_out_ = false;
  std::vector<std::jthread> workers_;
};

}  // namespace upsolve::check
