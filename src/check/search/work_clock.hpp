// A clock that slows down while the machine is crowded, so that a budget buys the same search
// beside other work as it does alone.
//
// The runs of a search happen in sandboxes, whose waiting for a core cannot be read from outside.
// So the clock looks at how many threads of the whole machine want a core, and takes the search's
// share to be the same as any other's.
#pragma once

#include <mutex>

#include "support/stopwatch.hpp"

namespace upsolve::check {

/// The part of its time for which a thread runs when `runnable` threads want `cores` cores.
double share_of_a_core(int runnable, int cores);

/// Any thread may read it.
class WorkClock {
 public:
  /// Without `slows_down` it is a plain stopwatch.
  explicit WorkClock(bool slows_down) : slows_down_(slows_down) {}

  double seconds();
  double wall_seconds() const { return watch_.seconds(); }

 private:
  bool slows_down_;
  Stopwatch watch_;
  std::mutex mutex_;
  double sampled_at_ = 0;
  double seconds_lost_ = 0;
};

}  // namespace upsolve::check
