#include "check/search/work_clock.hpp"

#include <algorithm>
#include <fstream>
#include <thread>

namespace upsolve::check {
namespace {

constexpr double kSecondsBetweenSamples = 0.02;

/// /proc/loadavg reads "0.52 0.41 0.30 3/412 9071", where 3 threads are runnable. 0 without it.
int runnable_threads() {
  std::ifstream file("/proc/loadavg");
  double average = 0;
  int runnable = 0;
  file >> average >> average >> average >> runnable;
  return runnable;
}

}  // namespace

double share_of_a_core(int runnable, int cores) {
  // A search on an idle machine often has one thread more than cores, as one hands over to another.
  return runnable <= cores + 1 ? 1 : static_cast<double>(cores) / runnable;
}

double WorkClock::seconds() {
  const std::lock_guard lock(mutex_);
  const double now = watch_.seconds();
  if (!slows_down_) return now;
  if (now - sampled_at_ >= kSecondsBetweenSamples) {
    static const int cores =
        std::max<int>(static_cast<int>(std::thread::hardware_concurrency()), 1);
    seconds_lost_ += (now - sampled_at_) * (1 - share_of_a_core(runnable_threads(), cores));
    sampled_at_ = now;
  }
  return sampled_at_ - seconds_lost_;
}

}  // namespace upsolve::check
