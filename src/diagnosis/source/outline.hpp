// An outline lists a program's statements, conditions and variables, which is all that small edits
// need. It is guessed from the tokens, since a real parser for three languages and C's macros would
// be far larger. A wrong guess costs little: the compiler refuses the edits that rest on it.
#pragma once

#include <set>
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
    gap,          ///< A place between two statements. Its range is empty.
    macro,        ///< The value of a macro that compares its arguments.
  };

  Kind kind = Kind::statement;
  TokenRange range;
  std::string type;   ///< For a value, the declared type of the variable that it initialises.
  int function = -1;  ///< The name of the function that holds it, or the brace of a lambda.
  int loops = 0;      ///< How many loops of that function hold it.
  int previous = -1;  ///< For a gap, the start of the statement before it in its block, if any.
  bool ends_a_block = false;  ///< For a gap, whether no statement of its block follows.
};

/// A function that only a call by its name can run.
struct Function {
  int name = 0;
  TokenRange body;  ///< In Python it includes the head.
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
  std::vector<int> type_names;  ///< The tokens that start a declared variable's type.
  std::vector<Function>
      functions;  ///< They are in the order of the source, and none holds another.
};

/// Reads C, C++ and Java.
Outline outline_with_braces(const Code& code);
Outline outline_of_python(const Code& code);

/// The lines of the classes that only serve the solution, such as a reader or a segment tree.
std::set<int> lines_of_helper_classes(const Code& code, bool is_python);

/// The source with a stub and then blanks in place of the body of each function that nothing calls.
/// All other text keeps its offset and its line.
std::string without_unused_functions(const Code& code, const Outline& outline,
                                     std::string_view stub);

}  // namespace upsolve::diagnosis
