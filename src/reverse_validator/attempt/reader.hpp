#pragma once

#include <string_view>

namespace upsolve::reverse_validator {

/// Whether the validator accepts the text, read as strictly as testlib reads it. The record then
/// has its choices, as far as they fit.
bool read_text(std::string_view text);

}  // namespace upsolve::reverse_validator
