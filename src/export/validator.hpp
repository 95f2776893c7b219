#pragma once

#include <span>
#include <string>

#include "model/description.hpp"

namespace upsolve::packaging {

/// A Python program that exits with 42 on a legal input in the exact layout, and otherwise with
/// 43. It knows the forms that built-in problems use, and throws std::logic_error on any other.
std::string input_validator(const model::Description& problem,
                            std::span<const std::string> narrowings);

}  // namespace upsolve::packaging
