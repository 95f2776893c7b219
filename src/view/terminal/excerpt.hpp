// Users' texts, cut or wrapped so that a report fits a screen.
#pragma once

#include <string>
#include <string_view>

#include "view/text/style.hpp"

namespace upsolve::view {

/// How much of a text is shown: all of it up to `whole` lines, and otherwise its two ends.
struct Excerpt {
  std::size_t whole;
  std::size_t head;
  std::size_t tail;
  std::size_t columns;
  bool line_ends = false;  ///< A line that is too long loses its middle, not its end.
  std::string_view place;  ///< A line that starts so is a place for an editor, and is not indented.
};

std::string excerpt_of(std::string_view text, const Excerpt& excerpt, const Style& style);

/// A short input is wrapped, and never cut. The rest of a line is indented further.
std::string input_lines(std::string_view input, const Style& style);

/// Whether input_lines shows only a part of this input.
bool is_too_long_to_show(std::string_view input);

/// Nothing is cut, since the advice comes last.
std::string wrapped(std::string_view sentences);

}  // namespace upsolve::view
