#pragma once

#include <string>
#include <string_view>

#include "run/languages/language.hpp"

namespace upsolve::run {

/// The first message in a compiler's standard error, short enough for a screen, and speaking of the
/// user's file where the compiler spoke of the copy.
std::string first_message(const Language& language, std::string_view errors,
                          std::string_view copy_name, std::string_view user_name);

}  // namespace upsolve::run
