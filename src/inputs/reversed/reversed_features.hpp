#pragma once

#include "inputs/reversed/reverse_validator.hpp"
#include "model/input_source.hpp"

namespace upsolve::inputs {

/// What can be read off inputs, by the names that the validator gives its values. The reverse
/// validator must outlive the result.
model::Features reversed_features(const ReverseValidator& reversed);

}  // namespace upsolve::inputs
