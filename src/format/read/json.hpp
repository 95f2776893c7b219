// The JSON that arguments are written in: lists, strings and bare words, but no objects.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace upsolve::format {

/// Values lie in one array in reading order, so a list's items follow it and nothing recurses.
struct JsonValue {
  std::string_view text;  ///< A string with its quotes, a bare word, or a list's opening bracket.
  std::size_t span = 1;   ///< How many values it is, with all that are inside it.
  std::int64_t size = 0;  ///< The characters of a string, or the items of a list but for nulls.

  bool is_list() const { return text == "["; }
  bool is_string() const { return text.starts_with('"'); }
  bool is_null() const { return text == "null"; }
  std::string_view inside() const { return text.substr(1, text.size() - 2); }
};

/// All the values of a text, whatever spaces and line ends are between them. Throws InputError.
std::vector<JsonValue> json_values(std::string_view text);

/// Takes the first character from the inside of a string, and undoes its escape. One that is not
/// ASCII, or whose escape is wrong, comes out as no visible ASCII character.
char take_json_character(std::string_view& inside);

}  // namespace upsolve::format
