#include "view/text/columns.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdint>

#include "support/text.hpp"

namespace upsolve::view {
namespace {

std::size_t columns_of(char32_t point) {
  const utf8proc_property_t* property = utf8proc_get_property(static_cast<utf8proc_int32_t>(point));
  // The vowel and the last consonant of a decomposed Hangul syllable share its first letter's cell.
  const bool joins = property->boundclass == UTF8PROC_BOUNDCLASS_V ||
                     property->boundclass == UTF8PROC_BOUNDCLASS_T;
  return joins ? 0 : property->charwidth;
}

}  // namespace

std::string one_line(std::string_view bytes) {
  std::string line;
  for (const char32_t point : code_points(printable(bytes))) {
    if (point == '\t') {
      line += ' ';
    } else if (point == '\n') {
      line += "\\n";
    } else if (is_invisible(point)) {
      line += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(point));
    } else {
      append_utf8(line, point);
    }
  }
  return line;
}

std::size_t width(std::string_view line) {
  std::size_t columns = 0;
  for (const char32_t point : code_points(line)) columns += columns_of(point);
  return columns;
}

std::string padded(std::string_view line, std::size_t columns) {
  return std::string(line) + std::string(columns - std::min(columns, width(line)), ' ');
}

std::string clipped(std::string_view line, std::size_t columns, std::size_t first_column) {
  const bool cut_left = first_column > 0 && !line.empty();
  const bool cut_right = width(line) > first_column + columns;
  const std::size_t begin = first_column + (cut_left ? 1 : 0);
  const std::size_t end = first_column + columns - (cut_right ? 1 : 0);

  std::string shown = cut_left ? "…" : "";
  std::size_t column = 0;
  for (const char32_t point : code_points(line)) {
    const std::size_t next = column + columns_of(point);
    if (next > end) break;
    if (column >= begin) {
      append_utf8(shown, point);
    } else if (next > begin) {
      shown += ' ';  // The right half of a wide character.
    }
    column = next;
  }
  return cut_right ? shown + "…" : shown;
}

std::string flowed(const std::vector<std::string_view>& pieces, std::string_view gap,
                   std::size_t columns, std::string_view indent) {
  std::string text(indent);
  std::size_t used = 0;
  for (const std::string_view piece : pieces) {
    const std::size_t needed = width(piece) + std::ranges::count(piece, '\x1b');
    if (used > 0) {
      const bool fits = used + gap.size() + needed <= columns;
      text += fits ? std::string(gap) : fmt::format("\n{}", indent);
      used = fits ? used + gap.size() : 0;
    }
    text += piece;
    used += needed;
  }
  return text + '\n';
}

std::size_t shared_width(std::string_view line, std::string_view other) {
  const auto bytes = std::ranges::mismatch(line, other).in1 - line.begin();
  return width(line.substr(0, letter_start(line, bytes)));
}

std::string clipped_at_difference(std::string_view line, std::string_view other,
                                  std::size_t columns) {
  constexpr std::size_t kRoomToDiffer = 4;  // For a wide letter, and the "…" after it.
  const std::size_t shared = shared_width(line, other);
  const bool in_view =
      shared + kRoomToDiffer <= columns || std::max(width(line), width(other)) <= columns;
  return clipped(line, columns, in_view ? 0 : shared - columns / 2);
}

}  // namespace upsolve::view
