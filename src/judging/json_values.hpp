// A function's result is compared as a value, so that 2.0 is 2 and spaces do not count. Each
// language has its own idea of an empty list and of truth, and the judges accept them all: null is
// [], and true is 1.
#pragma once

#include <string_view>

#include "model/comparison.hpp"

namespace upsolve::judging {

/// What LeetCode allows a real. Where no tolerance is given, whole numbers get none.
inline constexpr double kToleranceOfAResult = 1e-5;

bool is_one_json_value(std::string_view text);

/// False where either text is not JSON. O(n log n) time.
bool same_values(std::string_view expected, std::string_view actual,
                 const model::Comparison& comparison);

}  // namespace upsolve::judging
