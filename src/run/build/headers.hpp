// Giving a build copies of the user's headers that a source includes, and of no other file.
//
// The copies keep their places relative to each other under one folder of the sandbox, so that
// "../x.h" and "sub/x.h" resolve there as they do on the user's disk.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "run/build/neighbours.hpp"

namespace upsolve::run {

struct Headers {
  std::vector<File> files;
  Command flags;                     ///< That make the compiler find them.
  std::vector<std::string> folders;  ///< Those that the flags name.
  std::vector<std::string> units;    ///< The files that are compiled, and not included.
};

/// The headers that `text` includes, directly or not, and `own_files` with theirs, which are paths
/// from the program's folder. A header that is not found is left to the compiler. Throws UserError
/// and Interrupted.
Headers collect_headers(const Language& language, Neighbours& neighbours, std::string_view text,
                        const std::vector<std::filesystem::path>& own_files,
                        const Deadline& deadline);

/// See Source::stand_ins.
void add_stand_ins(const Language& language, const std::vector<File>& stand_ins, Headers& headers);

/// A message in which headers are named as the source spells them, without Headers::folders.
std::string without_folders(std::string message, std::vector<std::string> folders);

}  // namespace upsolve::run
