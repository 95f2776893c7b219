#pragma once

#include <algorithm>
#include <string>

namespace upsolve::problems {

/// Tables of cases write a line break as a slash.
inline std::string with_line_breaks(std::string text) {
  std::ranges::replace(text, '/', '\n');
  return text + '\n';
}

}  // namespace upsolve::problems
