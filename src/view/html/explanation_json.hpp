#pragma once

#include <string>

#include "model/explanation.hpp"

namespace upsolve::view {

/// The explanation as compact JSON for assets/unpack.js. It holds no "<", so it is safe inside a
/// script element.
std::string packed(const model::Explanation& explanation);

}  // namespace upsolve::view
