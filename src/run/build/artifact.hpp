#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "run/build/toolchain.hpp"
#include "run/file.hpp"
#include "run/languages/language.hpp"

namespace upsolve::run {

/// What a build hands to a runner. It is held in memory, so there is nothing to clean up.
struct Artifact {
  const Language* language = nullptr;
  LocatedCommand command;
  std::vector<File> files;
  std::string
      entry;  ///< Java's main class, or else the file under /program that a run starts from.
  std::filesystem::path source;  ///< The user's file. Empty for a command line.
  std::string copy_name;         ///< Under which that file was built.
  bool sandbox = true;
  bool sanitized = false;
};

}  // namespace upsolve::run
