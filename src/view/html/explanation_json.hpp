#pragma once

#include <span>
#include <string>

#include "model/explanation.hpp"
#include "support/translation.hpp"

namespace upsolve::view {

/// The explanation as compact JSON for assets/unpack.js. It holds no "<", so it is safe inside a
/// script element.
std::string packed(const model::Explanation& explanation);

/// An object from each English text to its translation, likewise safe inside a script element.
std::string packed(std::span<const Translation> translations);

}  // namespace upsolve::view
