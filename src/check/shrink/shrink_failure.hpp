#pragma once

#include <functional>

#include "check/cases/case_runner.hpp"

namespace upsolve::check {

struct ShrinkOptions {
  model::Sides usual;  ///< Where the answer has stood in the program's outputs.
  double seconds = 0;  ///< The time for shrinking, unless the failing runs are slow.
  Deadline deadline;   ///< Shrinking and confirming must both end by then.
  std::function<void(const Case&, const Attempt&)> observe;  ///< It is called after each run.
  /// Whether a case's answer may be held against the program. It is asked only to confirm one.
  std::function<bool(const Case&)> has_a_sound_answer;
};

/// Has the problem's input source shrink a failure, keeping its verdict, and confirms the result in
/// a fresh process. None if no second fresh run fails in that way, on a smaller input or on the one
/// that was found. Throws Interrupted.
std::optional<Tried> shrink_failure(CaseRunner& runner, const Tried& found,
                                    const ShrinkOptions& options);

}  // namespace upsolve::check
