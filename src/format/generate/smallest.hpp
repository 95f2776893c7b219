#pragma once

#include <optional>
#include <vector>

#include "format/model/format.hpp"
#include "format/model/input.hpp"

namespace upsolve::format {

/// Up to `count` of the smallest legal inputs, smallest first. Where the inputs of the least sizes
/// and the simplest values are few, all of them are there.
std::vector<Input> smallest_inputs(const Format& format, std::size_t count);

/// Every legal input, if no more than `most` combinations of values have to be tried for that.
std::optional<std::vector<Input>> every_input(const Format& format, std::size_t most);

}  // namespace upsolve::format
