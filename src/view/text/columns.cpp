#include "view/text/columns.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <span>

#include "support/text.hpp"

namespace upsolve::view {
namespace {

struct CodePoints {
  char32_t first;
  char32_t last;
};

/// Hangul, Chinese and Japanese characters, full-width forms and emoji.
constexpr auto kDoubleWidth = std::to_array<CodePoints>({{0x1100, 0x115F},
                                                         {0x2E80, 0xA4CF},
                                                         {0xAC00, 0xD7A3},
                                                         {0xF900, 0xFAFF},
                                                         {0xFE30, 0xFE6F},
                                                         {0xFF01, 0xFF60},
                                                         {0xFFE0, 0xFFE6},
                                                         {0x1F300, 0x1FAFF},
                                                         {0x20000, 0x3FFFD}});

/// Accents, and the later parts of a decomposed Hangul syllable.
constexpr auto kCombining = std::to_array<CodePoints>({{0x0300, 0x036F}, {0x1160, 0x11FF}});

/// These look like a space or like nothing, yet make two words differ.
constexpr auto kInvisible = std::to_array<CodePoints>(
    {{0x00A0, 0x00A0}, {0x2000, 0x200F}, {0x2028, 0x202F}, {0x3000, 0x3000}, {0xFEFF, 0xFEFF}});

bool among(std::span<const CodePoints> ranges, char32_t point) {
  return std::ranges::any_of(
      ranges, [point](CodePoints range) { return range.first <= point && point <= range.last; });
}

std::size_t columns_of(char32_t point) {
  if (among(kCombining, point)) return 0;
  return among(kDoubleWidth, point) ? 2 : 1;
}

}  // namespace

std::string one_line(std::string_view bytes) {
  std::string line;
  for (const char32_t point : utf8::utf8to32(printable(bytes))) {
    if (point == '\t') {
      line += ' ';
    } else if (point == '\n') {
      line += "\\n";
    } else if (among(kInvisible, point)) {
      line += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(point));
    } else {
      utf8::append(point, std::back_inserter(line));
    }
  }
  return line;
}

std::size_t width(std::string_view line) {
  std::size_t columns = 0;
  for (const char32_t point : utf8::utf8to32(line)) columns += columns_of(point);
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
  for (const char32_t point : utf8::utf8to32(line)) {
    const std::size_t next = column + columns_of(point);
    if (next > end) break;
    if (column >= begin) {
      utf8::append(point, std::back_inserter(shown));
    } else if (next > begin) {
      shown += ' ';  // The right half of a wide character.
    }
    column = next;
  }
  return cut_right ? shown + "…" : shown;
}

}  // namespace upsolve::view
