#pragma once

#include <string>

#include "format/format.hpp"
#include "format/input.hpp"

namespace upsolve::format {

/// The exact layout: single spaces, no trailing space, LF after every line.
std::string write(const Format& format, const Input& input);

}  // namespace upsolve::format
