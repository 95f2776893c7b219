#pragma once

#include <optional>
#include <string>

#include "inputs/validator/samples.hpp"
#include "support/random.hpp"

namespace upsolve::inputs::editing {

/// The text with one more item at the end of a dimension, and with its count raised to match. The
/// item is modelled on a random one. None if there is no item to model it on.
std::optional<std::string> grow(const Reading& reading, const Dimension& dimension,
                                const Samples& samples, Random& random);

}  // namespace upsolve::inputs::editing
