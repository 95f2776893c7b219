#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "check/cases/case_runner.hpp"
#include "check/search/supply.hpp"

namespace upsolve::check {

/// Answers, runs and judges cases on several cores, and hands the results back in the order of the
/// cases. What it has run ahead and nobody asks for counts for nothing, so the number of cores
/// changes no result.
class RunnerPool {
 public:
  RunnerPool(const Subject& subject, int jobs, Supply& supply, const Deadline& deadline);
  RunnerPool(const RunnerPool&) = delete;
  RunnerPool& operator=(const RunnerPool&) = delete;
  /// Stops the work that is under way.
  ~RunnerPool() { stop_.request_stop(); }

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
  std::optional<Supply::Job> take_job(std::unique_lock<std::mutex>& supplying);

  const Subject& subject_;
  Supply& supply_;
  std::stop_source stop_;
  std::stop_callback<std::function<void()>> stop_with_the_check_;
  Deadline deadline_;
  std::mutex supply_mutex_;  ///< Taken before the other. It keeps the slots in order.
  bool supply_ended_ = false;
  std::mutex mutex_;
  std::condition_variable_any has_room_;
  std::condition_variable_any has_result_;
  std::deque<Slot> slots_;
  int failures_waiting_ = 0;
  bool failure_handed_out_ = false;
  std::vector<std::jthread> workers_;
};

}  // namespace upsolve::check
