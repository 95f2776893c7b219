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

/// Calls a program as testlib's checkers are called, with the files of the input, the output and
/// the answer.
std::shared_ptr<model::Checker> testlib_checker(std::shared_ptr<run::HelperProgram> program);

}  // namespace upsolve::judging
