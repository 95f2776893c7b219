#pragma once

#include <string>
#include <string_view>

namespace upsolve::view {

enum class Ink { bold = 1, faint = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

/// Colour only repeats what the words and marks already say, so a view reads as well without it.
struct Style {
  bool colour = false;
  bool verbose = false;  ///< A report also says which parts were used, and what was drawn.

  std::string paint(Ink ink, std::string_view text) const {
    if (!colour || text.empty()) return std::string(text);
    return "\x1b[" + std::to_string(static_cast<int>(ink)) + "m" + std::string(text) + "\x1b[0m";
  }
};

}  // namespace upsolve::view
