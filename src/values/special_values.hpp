#pragma once

#include <cstdint>
#include <span>

#include "support/random.hpp"

namespace upsolve::values {

/// A value at which faults gather: one of the positive `constants`, a power, a factorial, a prime
/// or a product of primes, or a neighbour of any of those. It is seldom above `most`, which is at
/// least 1.
std::int64_t special_value(std::int64_t most, std::span<const std::int64_t> constants,
                           Random& random);

}  // namespace upsolve::values
