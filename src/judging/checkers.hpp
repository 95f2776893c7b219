// The kinds of Checker.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "model/checker.hpp"
#include "run/helper_program.hpp"

namespace upsolve::judging {

/// Compares the output with the answer. A program may print the `heading` line above its answer.
std::shared_ptr<model::Checker> comparing_checker(model::Comparison comparison,
                                                  std::optional<std::string> heading = {});

struct CheckerProgram {
  std::shared_ptr<run::HelperProgram> program;
  /// It is an ICPC output validator, which reads the output and exits with 42 or 43. Otherwise it
  /// is called as testlib's checkers are, with the files of the input, the output and the answer.
  bool icpc = false;
  std::vector<std::string> arguments;
  /// It is written for a judge that takes the blanks off the end of each line and of the whole, in
  /// the output and the answer. So it may reject a space or a line end there.
  bool wants_trimmed_text = false;
  double seconds = 10;
};

std::shared_ptr<model::Checker> program_checker(CheckerProgram checker);

}  // namespace upsolve::judging
