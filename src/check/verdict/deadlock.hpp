#pragma once

#include "check/cases/case_runner.hpp"

namespace upsolve::check {

/// Why a program and the interactor waited for each other. A missing flush is named only if the
/// program says more on the same input once its output is unbuffered.
model::Diagnosis explain_deadlock(const Subject& subject, const Tried& failure, const OnRun& on_run,
                                  const Deadline& deadline);

}  // namespace upsolve::check
