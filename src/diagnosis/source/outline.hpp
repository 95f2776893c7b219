// An outline lists a program's statements, conditions and variables, which is all that small edits
// need. It is guessed from the tokens, since a real parser for three languages and C's macros would
// be far larger. A wrong guess costs little: the compiler refuses the edits that rest on it.
#pragma once

#include <string>
#include <vector>

#include "run/adapt/code.hpp"

namespace upsolve::diagnosis {

using run::Code;
using run::Token;
using run::TokenRange;

/// A piece of code that an instrumented build can swap for a mutant at run time. No two overlap.
struct Unit {
  enum class Kind {
    statement,  ///< The range leaves out the semicolon.
    condition,
    value,
    step,         ///< An expression in the head of a `for`, whose value is not used.
    declaration,  ///< The type that starts a declaration. It gets a probe, and no mutants.
    fixed,        ///< A constant, such as an array's size, that only a new build can change.
  };

  Kind kind = Kind::statement;
  TokenRange range;
  std::string type;  ///< For a value, the declared type of the variable that it initialises.
};

struct Variable {
  std::string_view name;
  /// An edit may swap two variables of the same kind. All arithmetic types have the kind "number".
  std::string kind;
  TokenRange scope;
  bool lacks_a_value = false;  ///< It is a local that is declared without one.
  bool is_constant = false;
};

struct Outline {
  std::vector<Unit> units;  ///< They are in the order of the source.
  std::vector<Variable> variables;
  std::vector<int> type_names;  ///< The code that give a declared variable's type.
};

/// Reads C, C++ and Java.
Outline outline_with_braces(const Code& code);
Outline outline_of_python(const Code& code);

}  // namespace upsolve::diagnosis
