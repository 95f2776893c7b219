#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>

namespace upsolve::problems {

/// How a solver refuses arguments that make no sense.
inline void require(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument(rule);
}

inline bool all_at_least(std::span<const int> values, int lowest) {
  return std::ranges::all_of(values, [=](int value) { return value >= lowest; });
}

inline bool all_between(std::span<const int> values, int lowest, int highest) {
  return std::ranges::all_of(values,
                             [=](int value) { return lowest <= value && value <= highest; });
}

}  // namespace upsolve::problems
