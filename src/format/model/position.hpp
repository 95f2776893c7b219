#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace upsolve::format {

/// A place in a text as an editor counts it: from 1, and in characters.
struct Position {
  std::size_t line = 1;
  std::size_t column = 1;
  std::string_view shown_line;  ///< The whole line, without its end.

  /// "line 2, column 5"
  std::string describe() const;
};

Position position(std::string_view text, std::size_t offset);

}  // namespace upsolve::format
