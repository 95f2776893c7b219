// Giving a script copies of the user's modules that it imports, and of no other file.
//
// The copies lie beside the script in the sandbox, where its interpreter looks by itself.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "run/build/neighbours.hpp"
#include "support/deadline.hpp"

namespace upsolve::run {

struct Modules {
  std::vector<File> files;
  /// What the script's name must start with, such as "_/", so that "../x" stays among the files.
  std::string script_folder;
};

/// The modules that `text` imports, directly or not, and `own_files`, which are paths from the
/// program's folder. One that is not found is left to the interpreter. Throws UserError and
/// Interrupted.
Modules collect_modules(const Language& language, Neighbours& neighbours, std::string_view text,
                        const std::vector<std::filesystem::path>& own_files,
                        const Deadline& deadline);

}  // namespace upsolve::run
