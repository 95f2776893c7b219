#include "cli/arguments.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "cli/console.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "view/columns.hpp"

namespace upsolve::cli {
namespace {

constexpr std::size_t kMostInputBytes = std::size_t{64} << 20;

/// Reads the stream itself, because /dev/stdin cannot be opened when it is a socket.
std::string read_standard_input() {
  if (is_terminal(stdin)) tell("type or paste the input, then press Ctrl-D");
  std::string bytes;
  std::array<char, 1 << 16> block;
  while (std::feof(stdin) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), stdin));
    if (std::ferror(stdin) != 0) {
      throw UserError(fmt::format("cannot read standard input: {}", std::strerror(errno)));
    }
    if (bytes.size() > kMostInputBytes) {
      throw UserError(
          fmt::format("standard input is larger than the limit of {} KB", kMostInputBytes >> 10));
    }
  }
  return bytes;
}

}  // namespace

Option problem_option(std::string* name) {
  return {"PROBLEM", "A name or a judge's id from upsolve list, or a .format file", name};
}

Option file_option(std::optional<std::string>* path) {
  return {"FILE", "The input (default: standard input)", path};
}

Option seed_option(std::optional<std::uint64_t>* seed) {
  return {"--seed S", "The same seed gives the same inputs (default: 1)", seed};
}

InputFile read_input_file(const std::optional<std::string>& path) {
  if (!path || *path == "-") return {"standard input", read_standard_input()};
  return {view::one_line(*path), read_file(*path, kMostInputBytes)};
}

void note_broken_guarantee(const model::Problem& problem, const format::Input& input) {
  if (const auto broken = problem.broken_guarantee(input)) {
    tell("note: no judge would give this input: " + *broken);
  }
}

}  // namespace upsolve::cli
