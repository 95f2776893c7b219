#include "format/position.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace upsolve::format {

std::string Position::describe() const { return fmt::format("line {}, column {}", line, column); }

Position position(std::string_view text, std::size_t offset) {
  Position found;
  std::size_t start = text.starts_with("\uFEFF") ? std::min<std::size_t>(3, offset) : 0;
  for (std::size_t at = start; at < offset; ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n")) {
      ++found.line;
      start = at + 1;
    }
  }
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  found.column += std::ranges::count_if(text.substr(start, offset - start), starts_character);
  found.shown_line = text.substr(start, text.find_first_of("\r\n", start) - start);
  return found;
}

}  // namespace upsolve::format
