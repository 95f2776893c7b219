#pragma once

#include "check/cases/case_runner.hpp"

namespace upsolve::check {

/// Without a format or a validator, nothing says that a generator's layout is the judge's. This
/// throws ProblemError if the failure goes away once spare spaces and blank lines are taken out of
/// the input, while its answer stays the same. Throws Interrupted.
void require_a_fair_layout(CaseRunner& runner, const Tried& failure, const Deadline& deadline);

}  // namespace upsolve::check
