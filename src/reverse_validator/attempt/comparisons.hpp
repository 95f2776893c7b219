// The validator is compiled with -fsanitize-coverage=trace-cmp, so it reports both sides of every
// comparison that it makes. When `ensuref(s.size() == m)` fails, they say which length it wanted.
#pragma once

#include <span>

#include "reverse_validator/attempt/record.hpp"

namespace upsolve::reverse_validator {

/// Copies as many recent comparisons as fit, the latest first, and returns their number.
std::size_t latest_comparisons(std::span<Comparison> into);

}  // namespace upsolve::reverse_validator
