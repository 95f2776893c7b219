// The functions and classes of a source in C++ or Java, whose declarations look alike.
#pragma once

#include "run/functions/function.hpp"

namespace upsolve::run {

/// Leaves Definitions::has_entry_point and Definitions::reads_input to the caller.
Definitions definitions_with_braces(const Code& code);

/// Whether the source has a class of this name with a body.
bool defines_class(const Code& code, std::string_view name);

}  // namespace upsolve::run
