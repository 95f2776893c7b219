// Telling a library that this machine lacks from a program's own mistake. A judge may well have the
// library, so the program is not accused. A name that is one slip from a standard one is a mistake.
#pragma once

#include <filesystem>
#include <string_view>

#include "run/languages/language.hpp"

namespace upsolve::run {

/// Throws Unavailable, with what to do, if the complaint is about a missing header, module, package
/// or crate. The complaint is a compiler's errors, or the uncaught error of an interpreter's run.
void refuse_missing_library(const Language& language, const std::filesystem::path& source,
                            std::string_view complaint);

}  // namespace upsolve::run
