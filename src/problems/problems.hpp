#pragma once

#include <span>
#include <string_view>

#include "problems/built_in.hpp"

namespace upsolve::problems {

/// The built-in problems, in the order of their names.
std::span<const BuiltIn> all();

/// The problem with this name or judge's id, or null.
const BuiltIn* find(std::string_view name);

}  // namespace upsolve::problems
