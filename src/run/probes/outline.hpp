// As much of a program's structure as small edits need. It is a guess, and the compiler has the
// last word on each edit.
#pragma once

#include <string>
#include <vector>

#include "run/probes/tokens.hpp"

namespace upsolve::run {

/// A stretch of code that a probed copy can swap for another while it runs. No two overlap.
struct Unit {
  enum class Kind {
    statement,  ///< Without its semicolon.
    condition,
    value,
    step,         ///< An expression in the head of a `for`, whose value is not used.
    declaration,  ///< The type of one, before which a probe may stand.
    fixed,        ///< Only another build can change it, as for the size of an array.
  };

  Kind kind = Kind::statement;
  TokenRange range;
  std::string type;  ///< Of the variable that a value is for, if it is known.
};

struct Variable {
  std::string_view name;
  /// Variables of one kind may stand for each other. "number" for all that take arithmetic.
  std::string kind;
  TokenRange scope;
  bool lacks_a_value = false;  ///< It is a local that is declared without one.
  bool is_constant = false;
};

struct Outline {
  std::vector<Unit> units;  ///< In the order of the source.
  std::vector<Variable> variables;
  std::vector<int> type_names;  ///< The tokens that give a declared variable's type.
};

/// For C, C++ and Java.
Outline outline_with_braces(const Tokens& tokens);
Outline outline_of_python(const Tokens& tokens);

}  // namespace upsolve::run
