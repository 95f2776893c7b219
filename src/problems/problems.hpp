#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "problems/built_in.hpp"

namespace upsolve::problems {

/// The built-in problems, in the order of their names.
std::span<const BuiltIn> all();

/// The problem with this name or judge's id, or null.
const BuiltIn* find(std::string_view name);

/// "boj:1753" for that problem's address on its judge.
std::optional<std::string> id_in_url(std::string_view url);

}  // namespace upsolve::problems
