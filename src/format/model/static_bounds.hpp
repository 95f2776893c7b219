#pragma once

#include <span>

#include "format/model/format.hpp"

namespace upsolve::format {

/// Bounds that an expression keeps on every input, by interval arithmetic. They may be too wide.
Interval static_bounds_of(const Expression& expression, std::span<const Field> fields);

}  // namespace upsolve::format
