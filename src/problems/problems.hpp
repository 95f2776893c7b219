#pragma once

#include <span>
#include <string_view>

#include "model/problem.hpp"

namespace upsolve::problems {

/// The built-in problems, in the order of their names.
std::span<const model::Problem> all();

/// The problem with this name or judge's id, or null.
const model::Problem* find(std::string_view name);

}  // namespace upsolve::problems
