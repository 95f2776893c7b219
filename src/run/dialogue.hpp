// A solution and an interactor, run at once in their own sandboxes. All that they say passes
// through upsolve, which always takes it, so neither can block on a write or meet a closed pipe.
//
// Which of the two failed first must not depend on the scheduler. So a side that fails does not
// close the other's input: the other goes on until it ends or waits for input, and is then stopped.
#pragma once

#include <functional>
#include <string>

#include "run/runner.hpp"

namespace upsolve::run {

/// One side of a dialogue.
struct Party {
  /// Makes a fresh run with these extras. It is called on a thread of its own.
  std::function<Outcome(const Extras&, const Deadline&)> run;
  Extras extras;
  int good_status = 0;  ///< Any other ending is a failure.
};

struct Dialogue {
  struct Side {
    Outcome outcome;  ///< Its output is the first megabyte of what it said.
    std::int64_t bytes_said = 0;
    bool stopped = false;  ///< It had not failed when it was ended, and counts as exited with 0.
    bool input_closed = false;   ///< While it still ran.
    bool listened = false;       ///< It read something, or was seen to wait for input.
    bool heard_a_reply = false;  ///< It read something that was said after its own last words.
  };

  Side solution;
  Side interactor;
  std::string transcript;
  bool deadlocked = false;  ///< Both were stopped, since each waited for the other.
  /// In a deadlock: what the interactor wrote first once its input was closed. Its output lacks
  /// that.
  std::string held_by_interactor;
};

/// Throws what the runs throw.
Dialogue converse(const Party& solution, const Party& interactor, const Deadline& deadline);

}  // namespace upsolve::run
