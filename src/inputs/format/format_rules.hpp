#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "format/model/format.hpp"
#include "format/model/input.hpp"
#include "inputs/validator/validator_program.hpp"
#include "model/input.hpp"
#include "problems/built_in.hpp"

namespace upsolve::inputs {

/// A `require program` line: says why an input is illegal, if it is. Throws format::Undecided where
/// it cannot tell, and Interrupted.
using RequiredProgram =
    std::function<std::optional<std::string>(const std::string& text, const Deadline&)>;

/// `name` is the program's path, for the causes of rejected draws.
RequiredProgram required_program(std::string name, ValidatorProgram validator);

/// All that decides which inputs of a format are legal, and what helps to draw telling ones.
struct FormatRules {
  format::Format format;
  bool narrowed = false;  ///< By the user, so that it refuses inputs that the statement allows.
  std::vector<RequiredProgram> programs;
  /// Has examples, shapes and a solver that is quick enough to choose among draws. May be null.
  const problems::BuiltIn* built_in = nullptr;

  /// Why an input that meets the format is still illegal. Throws as a RequiredProgram does.
  std::optional<std::string> broken_guarantee(const format::Input& input,
                                              const Deadline& deadline) const;
  /// The input as programs and the check see it, in the format's exact layout.
  model::Input written(format::Input input) const;
};

}  // namespace upsolve::inputs
