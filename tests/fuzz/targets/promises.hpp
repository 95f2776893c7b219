#pragma once

// What must hold for any bytes at all. The fuzzers look for bytes that break it, and the ordinary
// tests replay what they found. A broken promise throws std::logic_error.

#include <string_view>

#include "format/model/format.hpp"

namespace upsolve::fuzz {

/// A text is refused with a harmless message, or gives a format. That draws a small input or says
/// why not, and the input and those that shrinking offers read back as they were written.
void try_format(std::string_view source);

/// A text is refused, or gives an input that reads back as it was written. The bulk path and the
/// plain path give the same values or the same message.
void try_input(const format::Format& format, std::string_view text);

/// In each markup, a text is refused with a UserError or gives a statement. Any format of that
/// parses, and reads every sample.
void try_statement(std::string_view text);

}  // namespace upsolve::fuzz
