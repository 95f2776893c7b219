#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve {

constexpr bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

/// The text after its UTF-8 byte-order mark, if it has one.
constexpr std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\uFEFF";
  return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

constexpr std::string_view without_blanks_at_its_end(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

/// Without blanks at the ends of its lines, and without its last line ends.
std::string without_trailing_blanks(std::string_view text);

/// Only the letters A to Z change.
std::string in_lower_case(std::string text);

/// The whitespace-separated words of a text, as views into it.
std::vector<std::string_view> words(std::string_view text);

/// Whether it is one of the words of the list.
bool is_listed(std::string_view word, std::string_view list);

/// The lines of a text without their line ends, as views into it.
std::vector<std::string_view> lines(std::string_view text);

/// The nearest place at or before `at` that is not inside a UTF-8 character.
std::size_t letter_start(std::string_view text, std::size_t at);

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string code_points(std::string_view bytes);

/// Whether a character looks like a space or like nothing, yet makes two words differ.
bool is_invisible(char32_t point);

void append_utf8(std::string& text, char32_t point);

/// The text with U+FFFD in place of the bytes that are not UTF-8.
std::string valid_utf8(std::string_view bytes);

/// UTF-8 for a text in UTF-16 that starts with a byte-order mark, as Windows saves "Unicode". None
/// for any other bytes.
std::optional<std::string> from_utf16(std::string_view bytes);

/// Text that cannot steer a terminal: valid UTF-8, with control characters other than newline and
/// tab written as escapes such as \x1b.
std::string printable(std::string_view bytes);

/// 1234567 as "1,234,567".
std::string with_commas(std::int64_t number);

/// "1 input", "1,200 inputs".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace upsolve
