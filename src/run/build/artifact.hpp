#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "run/adapt/working_copy.hpp"
#include "run/build/headers.hpp"
#include "run/build/toolchain.hpp"
#include "run/file.hpp"
#include "run/languages/language.hpp"
#include "run/program.hpp"

namespace upsolve::run {

/// A warm worker's files. The first runner that needs them makes them for all.
struct WorkerFiles {
  std::timed_mutex guard;
  std::vector<File> files;
};

/// What went into a build, for another one with a changed source.
struct BuildInputs {
  WorkingCopy copy;
  Headers headers;
  Command flags;
  BuildOptions options;
};

/// What a build hands to a runner. It is held in memory, so there is nothing to clean up.
struct Artifact {
  const Language* language = nullptr;
  LocatedCommand command;
  std::vector<File> files;
  std::filesystem::path source;  ///< The user's file. Empty for a command line.
  Source given;                  ///< As it was asked for, with the files that it may not read.
  std::string copy_name;         ///< Under which that file was built.
  std::vector<std::string> copy_folders;  ///< Where the sandbox had the user's other files.
  std::vector<std::string> header_names;  ///< From those folders.
  bool starts_processes = false;          ///< As a shell script must.
  bool sandbox = true;
  bool sanitized = false;
  bool has_classic_main = true;  ///< False for a Java main that is not static main(String[]).
  std::shared_ptr<const BuildInputs> inputs;  ///< Null for what was not built from a source.
  std::shared_ptr<WorkerFiles> worker = std::make_shared<WorkerFiles>();
};

}  // namespace upsolve::run
