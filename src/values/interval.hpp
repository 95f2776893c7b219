#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "support/random.hpp"

namespace upsolve::values {

/// Wide enough for the sum or the product of any two values.
__extension__ using Wide = __int128;

constexpr std::int64_t kLeast = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t kGreatest = std::numeric_limits<std::int64_t>::max();

constexpr std::int64_t saturated(Wide value) {
  return static_cast<std::int64_t>(std::clamp<Wide>(value, kLeast, kGreatest));
}

constexpr Wide magnitude(Wide value) { return value < 0 ? -value : value; }

/// base ^ exponent, or a number past 64 bits of the same sign. Needs exponent >= 0.
constexpr Wide capped_power(std::int64_t base, std::int64_t exponent) {
  Wide size = 1;
  for (std::int64_t step = 0; step < std::min<std::int64_t>(exponent, 65); ++step) {
    if (size <= Wide{1} << 63) size *= magnitude(base);
  }
  return base < 0 && exponent % 2 == 1 ? -size : size;
}

/// The integers from low to high, both included.
struct Interval {
  std::int64_t low = kLeast;
  std::int64_t high = kGreatest;

  bool empty() const { return low > high; }
  Wide size() const { return Wide{high} - low + 1; }
  bool contains(Wide value) const { return low <= value && value <= high; }
  Interval within(Interval other) const {
    return {std::max(low, other.low), std::min(high, other.high)};
  }
  bool operator==(const Interval&) const = default;

  // These need an interval that is not empty.
  std::int64_t nearest(Wide value) const { return std::clamp(saturated(value), low, high); }
  Interval around(Wide centre, Wide distance) const {
    return {nearest(centre - distance), nearest(centre + distance)};
  }
  std::int64_t any(Random& random) const { return random.between(low, high); }
};

}  // namespace upsolve::values
