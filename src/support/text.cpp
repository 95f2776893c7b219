#include "support/text.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace upsolve {
namespace {

bool steers_terminal(char32_t point) {
  const bool control = point < 0x20 || (point >= 0x7F && point < 0xA0);
  const bool reorders =
      (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
  return (control && point != '\n' && point != '\t') || reorders;
}

}  // namespace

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
  while (at > 0 && at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0) == 0x80) --at;
  return at;
}

std::string valid_utf8(std::string_view bytes) {
  // utfcpp throws on a sequence that the end cuts short; before a space it is merely invalid.
  std::string text = utf8::replace_invalid(std::string(bytes) + ' ');
  text.pop_back();
  return text;
}

std::string printable(std::string_view bytes) {
  std::string text;
  for (const char32_t point : utf8::utf8to32(valid_utf8(bytes))) {
    const auto code = static_cast<std::uint32_t>(point);
    if (!steers_terminal(point)) {
      utf8::append(code, std::back_inserter(text));
    } else {
      text += code < 0x100 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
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
