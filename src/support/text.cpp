#include "support/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace upsolve {
namespace {

bool steers_terminal(char32_t point) {
  const bool control = point < 0x20 || (point >= 0x7F && point < 0xA0);
  const bool reorders =
      (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
  return (control && point != '\n' && point != '\t') || reorders;
}

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

/// A broken sequence is one U+FFFD, and so is each byte that can start no sequence.
char32_t take_code_point(std::string_view& bytes) {
  const auto* start = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
  utf8proc_int32_t point = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(start, std::ssize(bytes), &point);
  bytes.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
  if (length > 0) return static_cast<char32_t>(point);
  const bool starts_sequence = *start >= 0xC0 && *start < 0xF8;
  while (starts_sequence && !bytes.empty() && continues_character(bytes.front()))
    bytes.remove_prefix(1);
  return U'\uFFFD';
}

}  // namespace

std::string without_trailing_blanks(std::string_view text) {
  std::string kept;
  for (const std::string_view line : lines(text))
    kept.append(without_blanks_at_its_end(line)).push_back('\n');
  return kept.erase(kept.find_last_not_of('\n') + 1);
}

std::string in_lower_case(std::string text) {
  for (char& letter : text)
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  return text;
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> found;
  const auto* start = std::ranges::find_if_not(text, is_space);
  while (start != text.end()) {
    const auto* stop = std::find_if(start, text.end(), is_space);
    found.emplace_back(start, stop);
    start = std::find_if_not(stop, text.end(), is_space);
  }
  return found;
}

bool is_listed(std::string_view word, std::string_view list) {
  // This runs for each token of a source many times, so it must not allocate.
  for (auto start = list.begin(); start < list.end();) {
    const auto end = std::find_if(start, list.end(), is_space);
    if (end > start && std::string_view(start, end) == word) return true;
    start = end == list.end() ? end : end + 1;
  }
  return false;
}

std::vector<std::string_view> lines(std::string_view text) {
  std::vector<std::string_view> found;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    found.push_back(line);
  }
  return found;
}

std::size_t letter_start(std::string_view text, std::size_t at) {
  while (at > 0 && at < text.size() && continues_character(text[at])) --at;
  return at;
}

std::u32string code_points(std::string_view bytes) {
  std::u32string points;
  while (!bytes.empty()) points += take_code_point(bytes);
  return points;
}

bool is_invisible(char32_t point) {
  return point == 0x00A0 || (point >= 0x2000 && point <= 0x200F) ||
         (point >= 0x2028 && point <= 0x202F) || point == 0x3000 || point == 0xFEFF;
}

void append_utf8(std::string& text, char32_t point) {
  std::array<utf8proc_uint8_t, 4> bytes;
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), length);
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) append_utf8(text, take_code_point(bytes));
  return text;
}

std::optional<std::string> from_utf16(std::string_view bytes) {
  const int high = bytes.starts_with("\xFF\xFE") ? 1 : 0;
  if (high == 0 && !bytes.starts_with("\xFE\xFF")) return std::nullopt;
  std::string text;
  char32_t lead = 0;  // The first half of a surrogate pair.
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    const char32_t unit = static_cast<unsigned char>(bytes[at + high]) << 8 |
                          static_cast<unsigned char>(bytes[at + 1 - high]);
    if ((lead != 0) != (unit >= 0xDC00 && unit < 0xE000)) return std::nullopt;
    if (unit >= 0xD800 && unit < 0xDC00) {
      lead = unit;
    } else {
      append_utf8(text, lead == 0 ? unit : 0x10000 + ((lead - 0xD800) << 10) + (unit - 0xDC00));
      lead = 0;
    }
  }
  return lead == 0 ? std::optional(text) : std::nullopt;
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::uint32_t point = take_code_point(bytes);
    if (!steers_terminal(point)) {
      append_utf8(text, point);
    } else {
      text += point < 0x100 ? fmt::format("\\x{:02x}", point) : fmt::format("\\u{:04x}", point);
    }
  }
  return text;
}

std::string with_commas(std::int64_t number) {
  std::string digits = std::to_string(number);
  const int sign = number < 0 ? 1 : 0;
  for (auto at = std::ssize(digits) - 3; at > sign; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

}  // namespace upsolve
