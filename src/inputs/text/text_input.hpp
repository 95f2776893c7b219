#pragma once

#include <string>

#include "model/input.hpp"

namespace upsolve::inputs {

/// An input of which only the bytes are known. Its values are its words, and its measurements are
/// the sizes "values" and "characters" and the magnitude "largest". O(n) time.
model::Input text_input(std::string text);

}  // namespace upsolve::inputs
