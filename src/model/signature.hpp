// On LeetCode and Programmers a solution is a function. Its input is one JSON value a line, a line
// for each argument, and its output is the result as one line of JSON.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace upsolve::model {

/// The type of an argument or a result, apart from any language.
struct ValueType {
  enum class Kind {
    unknown,  ///< The source does not say, as in Python without annotations.
    nothing,  ///< The function returns nothing, and leaves its result in its first argument.
    integer,  ///< Of 32 bits, or of a width that the language does not tell.
    long_integer,
    real,
    boolean,
    character,
    string,
    linked_list,  ///< Written as a list of its values.
    binary_tree,  ///< Written level by level, with `null` for a missing child.
  };

  Kind kind = Kind::unknown;
  std::size_t depth = 0;  ///< How many lists stand around values of that kind.

  bool operator==(const ValueType&) const = default;
};

struct Parameter {
  std::string name;
  ValueType type;

  bool operator==(const Parameter&) const = default;
};

struct Signature {
  std::string name;  ///< Empty where only a statement or a format tells of the function.
  std::vector<Parameter> parameters;
  ValueType result;

  bool operator==(const Signature&) const = default;
};

}  // namespace upsolve::model
