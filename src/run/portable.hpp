#pragma once

#include <string>
#include <vector>

#include "run/file.hpp"
#include "run/program.hpp"

namespace upsolve::run {

/// A program as another machine can build it: its sources, and commands that need only them.
struct Portable {
  std::vector<File> files;
  std::vector<std::string> build;        ///< Runs among the files. Empty for a script.
  std::vector<std::string> interpreter;  ///< Empty for a compiled program.
  std::string entry;                     ///< The file to run.
};

/// Throws UserError unless the program is a script, or compiles to one native file.
Portable portable(const Source& source);

}  // namespace upsolve::run
