#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace upsolve::format {

/// Wide enough for the sum or the product of any two values.
__extension__ using Wide = __int128;

constexpr std::int64_t kLeast = std::numeric_limits<std::int64_t>::min();
constexpr std::int64_t kGreatest = std::numeric_limits<std::int64_t>::max();

constexpr std::int64_t saturated(Wide value) {
  return static_cast<std::int64_t>(std::clamp<Wide>(value, kLeast, kGreatest));
}

/// Division that rounds down. Needs a divisor other than 0.
constexpr Wide floor_divide(Wide dividend, Wide divisor) {
  const bool rounded_up = dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
  return dividend / divisor - (rounded_up ? 1 : 0);
}

constexpr Wide magnitude(Wide value) { return value < 0 ? -value : value; }

/// The integers from low to high, both included.
struct Interval {
  std::int64_t low = kLeast;
  std::int64_t high = kGreatest;

  bool empty() const { return low > high; }
  Wide size() const { return Wide{high} - low + 1; }
  bool contains(Wide value) const { return low <= value && value <= high; }
  /// Needs an interval that is not empty.
  std::int64_t nearest(Wide value) const { return std::clamp(saturated(value), low, high); }
  Interval within(Interval other) const {
    return {std::max(low, other.low), std::min(high, other.high)};
  }
  bool operator==(const Interval&) const = default;
};

}  // namespace upsolve::format
