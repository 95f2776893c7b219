// Finding the user's own compiler or interpreter, and what the sandbox must show for it to work.
//
// A tool under /usr needs nothing more. One from pyenv, nvm or SDKMAN lives in the user's home,
// often behind a shim that would not work in the sandbox, so it is asked once where it really is.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "run/languages/language.hpp"
#include "support/deadline.hpp"

namespace upsolve::run {

struct Installation {
  std::filesystem::path executable;
  std::filesystem::path prefix;
  std::vector<std::filesystem::path> library_folders;
};

struct LocatedCommand {
  Command words;                                 ///< The first is now a path.
  std::vector<std::filesystem::path> toolchain;  ///< What it needs outside the system's folders.
  std::vector<std::string> environment;  ///< NAME=VALUE, for it to find the user's libraries.
};

/// One of a language's commands, ready to run. Throws Unavailable, with what to install, and
/// Interrupted.
LocatedCommand locate(const Language& language, const Command& command, const Deadline& deadline);

/// Of the tool that builds the language, such as "3.11.2". Empty if the tool does not tell.
std::string version_of(const Language& language);

}  // namespace upsolve::run
