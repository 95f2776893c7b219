#pragma once

#include <span>

#include "check/cases/case.hpp"

namespace upsolve::check {

/// A checker that accepts anything would pass every program. This tries it with junk on some of the
/// cases that it has passed, and throws ProblemError unless it rejects that for one of them: any
/// output may be right for one input. Throws Interrupted.
void require_a_strict_checker(model::Checker& checker, std::span<const Tried> passes,
                              const Deadline& deadline);

}  // namespace upsolve::check
