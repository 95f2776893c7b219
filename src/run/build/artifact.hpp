#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "run/build/toolchain.hpp"
#include "run/file.hpp"
#include "run/languages/language.hpp"

namespace upsolve::run {

/// A warm worker's files. The first runner that needs them makes them for all.
struct WorkerFiles {
  std::timed_mutex guard;
  std::vector<File> files;
};

/// What a build hands to a runner. It is held in memory, so there is nothing to clean up.
struct Artifact {
  const Language* language = nullptr;
  LocatedCommand command;
  std::vector<File> files;
  std::filesystem::path source;           ///< The user's file. Empty for a command line.
  std::string copy_name;                  ///< Under which that file was built.
  std::vector<std::string> copy_folders;  ///< Where the sandbox had the user's other files.
  std::vector<std::string> header_names;  ///< From those folders.
  bool starts_processes = false;          ///< As a shell script must.
  bool sandbox = true;
  bool sanitized = false;
  std::unique_ptr<WorkerFiles> worker = std::make_unique<WorkerFiles>();
};

}  // namespace upsolve::run
