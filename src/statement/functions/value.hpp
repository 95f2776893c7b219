// A value of an example. Statements write JSON loosely: with any kind of quotes, Python's True, or
// a comma before a closing bracket.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::statement::functions {

struct Value {
  enum class Kind { null, boolean, number, string, list };

  Kind kind = Kind::null;
  std::string text;  ///< A string's characters, or how anything else but a list is written.
  std::vector<Value> items;
};

/// Takes the value that starts a text, after any spaces. None if there is no such value.
std::optional<Value> take_value(std::string_view& text);

/// With no spaces outside strings.
std::string as_json(const Value& value);

}  // namespace upsolve::statement::functions
