#pragma once

#include <string>

#include "format/infer/outline.hpp"

namespace upsolve::format::inference {

/// The source of a format for a finished outline, with names and with the bounds that were seen.
std::string worded(const Outline& outline, const Trace& trace);

/// The last resort: any number of values of one kind.
std::string worded_loosely(const Sheet& sheet);

}  // namespace upsolve::format::inference
