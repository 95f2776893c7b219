#pragma once

#include <string>

#include "format/model/format.hpp"
#include "format/model/input.hpp"

namespace upsolve::format {

/// The exact layout: single spaces, no trailing space, LF after every line. Arguments are JSON
/// with no spaces, as LeetCode writes them.
std::string write(const Format& format, const Input& input);

}  // namespace upsolve::format
