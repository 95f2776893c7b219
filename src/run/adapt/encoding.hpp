// Undoing what editors and web pages do to a program's text.
#pragma once

#include "run/adapt/working_copy.hpp"

namespace upsolve::run {

/// Converts UTF-16, drops a byte-order mark and makes line ends line feeds. Returns whether there
/// was such a mark. Without `return_ends_line`, a lone carriage return among line feeds stays.
bool adapt_encoding(WorkingCopy& copy, bool return_ends_line = true);

/// Puts U+FFFD in place of bytes that are not UTF-8. Returns false if there are none.
bool replace_invalid_bytes(WorkingCopy& copy);

/// Makes no-break and invisible spaces plain, except in literals and comments.
void adapt_spaces(WorkingCopy& copy);

}  // namespace upsolve::run
