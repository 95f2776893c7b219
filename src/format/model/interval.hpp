#pragma once

#include "values/interval.hpp"

namespace upsolve::format {

using values::capped_power, values::magnitude, values::saturated;
using values::Interval, values::kGreatest, values::kLeast, values::Wide;

/// Division that rounds down. Needs a divisor other than 0.
constexpr Wide floor_divide(Wide dividend, Wide divisor) {
  const bool rounded_up = dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
  return dividend / divisor - (rounded_up ? 1 : 0);
}

}  // namespace upsolve::format
