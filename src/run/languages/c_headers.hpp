// The headers that a C or C++ program includes, and what to say of one that is missing.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "run/build/missing_library.hpp"
#include "run/languages/language.hpp"

namespace upsolve::run {

Syntax c_syntax();

/// Conditions are not evaluated, so this also finds includes that the compiler will skip.
std::vector<Include> c_includes(std::string_view text);

/// The words after the first "error: ", with plain quotes.
std::string first_gcc_error(std::string_view errors);

/// The name that such an error says is unknown. Empty for any other error.
std::string_view undeclared_name(std::string_view error);

std::optional<MissingLibrary> missing_header(std::string_view errors);

/// See Language::missing_optional.
std::optional<MissingLibrary> missing_optional_header(const WorkingCopy& copy,
                                                      std::span<const File> headers,
                                                      std::string_view errors);

}  // namespace upsolve::run
