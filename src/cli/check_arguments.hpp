#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "check/check.hpp"
#include "cli/command.hpp"
#include "cli/page_file.hpp"
#include "cli/problem_arguments.hpp"

namespace upsolve::cli {

struct CheckArguments {
  ProblemArguments problem;
  std::vector<std::string> solutions;
  std::optional<std::string> language;
  std::optional<std::string> command;
  std::optional<std::uint64_t> seed;
  std::optional<double> budget;
  std::optional<std::int64_t> runs;
  std::optional<std::int64_t> jobs;
  std::optional<double> time_factor;
  bool json = false;
  PageArguments page;
};

std::vector<Option> check_flags(CheckArguments& arguments);

/// Throws UserError unless the arguments name programs in exactly one way, and a known language.
void require_consistent(const CheckArguments& arguments);

check::Options search_options(const CheckArguments& arguments);

/// The command that checks one of the programs again, with every flag that bears on the result.
/// Without its seed, it reads the remembered inputs.
std::vector<std::string> command_to_repeat(const CheckArguments& arguments,
                                           const std::string& solution, bool with_seed);

}  // namespace upsolve::cli
