// Telling whether a source is a function, and which of its functions the judge would call.
//
// Each language lists a source's definitions with their types as they are written. From there on
// nothing depends on the language.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/signature.hpp"
#include "run/adapt/code.hpp"

namespace upsolve::run {

/// A function at the top of a file, or a method of its `class Solution`.
struct Definition {
  struct Parameter {
    std::string name;
    std::string type;  ///< As it is written. Empty where the source states none.
    bool has_default = false;
  };

  std::string name;
  std::vector<Parameter> parameters;
  std::string result;  ///< As it is written. Empty where the source states none.
  TokenRange body;
  bool is_method = false;
  bool is_public = true;
  bool takes_more = false;  ///< It ends with a parameter such as *args, which is not listed.
  bool returns_a_value = true;
};

/// What a language reads in a source.
struct Definitions {
  std::vector<Definition> all;
  bool has_solution_class = false;
  bool calls_any_name = false;  ///< The judge's functions stand at the top, under their own names.
  /// A class that would be made once and then called many times, if the source has one.
  std::string design_class;
  std::vector<std::string> judges_names;  ///< What the source uses, and only the judge supplies.
  bool has_entry_point = false;
  bool reads_input = false;
};

struct Function {
  model::Signature signature;  ///< With the problem's types where the source states none.
  Definition definition;
  bool has_a_twin = false;  ///< Another definition has its name and as many parameters.
  /// Why no driver can call it, as the end of a sentence that starts with the file's name. If this
  /// is set, the rest is not.
  std::string refusal;

  /// Programmers names every function so, and supplies no imports.
  bool is_of_programmers() const { return signature.name == "solution"; }
};

/// None for a program. `stated` is Source::function.
std::optional<Function> find_function(const WorkingCopy& copy,
                                      const std::optional<model::Signature>& stated);

/// Those of the names, which are given between spaces, that the code only calls or takes members
/// of, and so cannot have defined.
std::vector<std::string> undefined_among(const Code& code, std::string_view names);

/// Whether the word `main` occurs. A macro or one of the author's own headers may also supply it.
bool may_have_main(std::string_view source, const Syntax& syntax);

}  // namespace upsolve::run
