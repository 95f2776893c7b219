// The parts of a line that holds one of a function's arguments, as views into it.
#pragma once

#include <string_view>
#include <vector>

namespace upsolve::inputs {

/// Whether a line is a string in quotes or a list of values. A word of brackets is neither.
bool is_a_json_line(std::string_view line);

/// The items of the list that a line is, or the characters of its string.
std::vector<std::string_view> json_items(std::string_view line);

/// The numbers, strings and other single values of a line, at any depth. Strings keep their quotes.
std::vector<std::string_view> json_words(std::string_view line);

}  // namespace upsolve::inputs
