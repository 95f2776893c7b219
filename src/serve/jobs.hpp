// Work that outlasts a request. A page starts a job and then keeps asking about it. A job that no
// page asks about any more is cancelled.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "model/report.hpp"

namespace upsolve::serve {

struct JobState {
  std::string stage = "waiting";  ///< For its turn. Then as in check::Progress, or git's own words.
  std::int64_t inputs = 0;
  std::int64_t runs = 0;
  std::size_t programs = 0;
  std::vector<std::string> left_out;  ///< The files of a class that are not checked.
  std::vector<model::Report> reports;
  std::optional<model::Report> refuted;  ///< Its diagnosis is still to come.
  std::vector<model::Message> faults;    ///< What a trial has found in the problem's parts.
  std::optional<model::Message> error;
  bool is_done = false;
  bool was_cancelled = false;
};

/// Lets a job change its state under the lock.
using Update = std::function<void(const std::function<void(JobState&)>&)>;
using Work = std::function<void(const std::stop_token&, const Update&)>;

/// Any thread may use it.
class Jobs {
 public:
  static constexpr int kMostRunning = 2;
  static constexpr std::size_t kMostUnfinished = 32;

  Jobs();

  /// Returns the job's number. It runs in the caller's locale. Throws Refusal if too many wait.
  int start(Work work);
  void cancel(int number);
  /// Waits a moment for the job to end, and shows its state. Throws Refusal for an unknown job.
  void inspect(int number, const std::function<void(const JobState&)>& look);

 private:
  using Clock = std::chrono::steady_clock;

  struct Job {
    JobState state;
    Clock::time_point last_asked = Clock::now();
    std::jthread thread;
  };

  void run(Job& job, const Work& work, const std::stop_token& stop);
  void sweep();

  std::mutex mutex_;
  std::condition_variable_any changed_;
  int running_ = 0;
  int last_number_ = 0;
  std::map<int, std::shared_ptr<Job>> jobs_;
  std::jthread sweeper_;
};

}  // namespace upsolve::serve
