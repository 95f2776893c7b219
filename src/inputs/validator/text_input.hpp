#pragma once

#include <string>

#include "model/input.hpp"

namespace upsolve::inputs {

/// The values of a text are its words, and its measurements are the sizes "values" and "characters"
/// and the magnitude "largest". O(n) time.
model::InputSize size_of_text(const std::string& text);

/// An input of which only the bytes are known.
model::Input text_input(std::string text);

}  // namespace upsolve::inputs
