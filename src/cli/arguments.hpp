#pragma once

// The arguments that several commands share: PROBLEM, FILE and --seed.

#include <cstdint>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "cli/problem_arguments.hpp"
#include "model/problem.hpp"

namespace upsolve::cli {

constexpr std::uint64_t kDefaultSeed = 1;

Option problem_option(std::string* name);
Option file_option(std::optional<std::string>* path);
Option seed_option(std::optional<std::uint64_t>* seed);

struct InputFile {
  std::string name;  ///< For messages.
  std::string text;
};

/// FILE, or standard input if it is absent or "-". Throws UserError.
InputFile read_input_file(const std::optional<std::string>& path);

/// Says so on standard error if the input breaks the problem's guarantee.
void note_broken_guarantee(const model::Problem& problem, const format::Input& input);

}  // namespace upsolve::cli
