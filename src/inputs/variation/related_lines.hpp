#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/random.hpp"

namespace upsolve::inputs {

/// The text with one line made from another of the same length: as a copy, or sorted, reversed,
/// rotated or with two items swapped. Lists that are drawn apart are almost never so alike. None
/// if no two lines match. Two JSON lists or strings may differ in length. The result may be
/// illegal.
std::optional<std::string> with_related_lines(std::string_view text, Random& random);

}  // namespace upsolve::inputs
