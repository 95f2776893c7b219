#pragma once

#include <span>

#include "format/model/format.hpp"

namespace upsolve::format {

/// Bounds that an expression keeps on every input, by interval arithmetic. They may be too wide.
Interval static_bounds_of(const Expression& expression, std::span<const Field> fields);

/// base ^ exponent, or a number past 64 bits of the same sign. Needs exponent >= 0.
Wide capped_power(std::int64_t base, std::int64_t exponent);

}  // namespace upsolve::format
