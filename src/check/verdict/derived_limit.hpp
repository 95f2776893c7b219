// A package that states no time limit has one that follows from the times of its accepted
// solutions. Running those takes long, so a program is first held to the least limit that the
// package could have, and they are timed only if it is slower than that.
#pragma once

#include "check/search/search.hpp"

namespace upsolve::check {

/// The least limits that the problem can have. Its time limit must be a derived one.
model::JudgeLimits least_limits(const model::Description& problem);

/// Settles what the search found slow under the least limits. Where the true limit allows that run,
/// it is struck from the findings. Otherwise this gives the problem with its true limit, to be
/// searched again. Throws ProblemError for a run that did not end if no solution can be timed.
std::optional<Problem> settle_derived_limit(const Subject& subject, const Options& options,
                                            Findings& findings);

}  // namespace upsolve::check
