#pragma once

// The arguments that several commands share: PROBLEM, FILE and --seed.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "check/problem.hpp"
#include "cli/command.hpp"
#include "cli/numbers.hpp"
#include "cli/problem_arguments.hpp"
#include "load/load_problem.hpp"

namespace upsolve::cli {

constexpr std::size_t kMostInputBytes = std::size_t{64} << 20;

Option problem_option(std::string* name);
/// For a command whose flags may give all of the parts. The name then stays empty.
Option problem_option_or_parts(std::string* name);
Option file_option(std::optional<std::string>* path);
Option seed_option(std::optional<std::uint64_t>* seed);

struct InputFile {
  std::string name;  ///< For messages.
  std::string_view text;
  std::shared_ptr<const void> owner;  ///< Keeps `text` alive.
};

/// FILE, or standard input if it is absent or "-". Throws UserError.
InputFile read_input_file(const std::optional<std::string>& path,
                          std::size_t most_bytes = kMostInputBytes);

/// Says so on standard error if the input breaks the problem's guarantee.
void note_broken_guarantee(const problems::BuiltIn& problem, const format::Input& input);

}  // namespace upsolve::cli
