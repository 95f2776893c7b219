// The headers that a C or C++ program includes, and what to say of one that is missing.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "run/build/missing_library.hpp"
#include "run/languages/language.hpp"

namespace upsolve::run {

Syntax c_syntax();

/// Conditions are not evaluated, so this also finds includes that the compiler will skip.
std::vector<Include> c_includes(std::string_view text);

std::optional<MissingLibrary> missing_header(std::string_view errors);

}  // namespace upsolve::run
