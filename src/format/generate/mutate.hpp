#pragma once

#include <optional>

#include "format/model/format.hpp"
#include "format/model/input.hpp"
#include "support/random.hpp"

namespace upsolve::format {

/// A legal input of the same sizes that differs in a few values, or none if this try made none.
std::optional<Input> mutate(const Format& format, const Input& input, Random& random);

}  // namespace upsolve::format
