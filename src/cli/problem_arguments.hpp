#pragma once

// PROBLEM, and the flags that bring or change a part of it.

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "model/problem.hpp"

namespace upsolve::cli {

struct ProblemArguments {
  std::string name;
  std::vector<std::string> narrowings;
  bool no_sandbox = false;
  std::optional<std::string> reference;
  std::optional<std::string> checker;
  std::optional<double> tolerance;
  std::optional<std::string> compare;
  bool ignore_case = false;
  std::optional<std::string> generator;
  std::optional<std::string> tests;
  std::optional<double> time_limit;
  std::optional<std::int64_t> memory_limit;
};

/// The flags that bear on which inputs are legal.
std::vector<Option> input_options(ProblemArguments& arguments);
/// Those, and the flags for answers and limits.
std::vector<Option> problem_options(ProblemArguments& arguments);

/// A built-in problem, or a user's format. It builds the programs that the arguments name. Throws
/// UserError, which lists the problems if there is no such one, and Unavailable.
model::Problem resolve_problem(const ProblemArguments& arguments);

/// The flags again, as they were given.
std::vector<std::string> flags_of(const ProblemArguments& arguments);
/// The files and folders that the arguments name.
std::vector<std::string> paths_in(const ProblemArguments& arguments);

}  // namespace upsolve::cli
