#pragma once

// Results go to standard output; messages go to standard error.

#include <cstdio>
#include <string_view>

#include "view/text/style.hpp"

namespace upsolve::cli {

/// The value of an environment variable. Empty where it is not set.
std::string_view variable(const char* name);

/// Writes a result at once. Throws UserError if standard output does not take it.
void print(std::string_view text);

/// Writes "upsolve: " and a message, which may quote anything that a user gave. One that starts
/// with a place in a file stands alone, so that an editor can jump there.
void tell(std::string_view message);

/// Whether the stream is a terminal that understands escape sequences.
bool is_terminal(std::FILE* stream);

/// The style of standard output: colour on a terminal, unless NO_COLOR is set.
view::Style output_style();

}  // namespace upsolve::cli
