#pragma once

#include "inputs/drawing/drawer.hpp"
#include "model/input_source.hpp"

namespace upsolve::inputs {

/// What can be read off inputs, by the names that the validator gives its values. The drawer must
/// outlive the result.
model::Features drawer_features(const Drawer& drawer);

}  // namespace upsolve::inputs
