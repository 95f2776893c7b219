// What a path holds: the sources of one language, or something that runs as it is.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "run/languages/language.hpp"
#include "run/program.hpp"

namespace upsolve::run {

struct Sources {
  const Language* language = nullptr;  ///< Null for what ready_program.hpp takes.
  std::filesystem::path main;
  std::vector<std::filesystem::path> others;  ///< Of a folder, as paths from it.
};

/// Throws UserError if the path is no program, or its language or main file cannot be told.
Sources sources_of(const Source& source);

/// The interpreter that a script's first line names after "#!", and its arguments, without a
/// leading env. Empty for no such line.
Command shebang_in(std::string_view text);

}  // namespace upsolve::run
