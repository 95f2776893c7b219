// A program that is given as a command line. No shell sees it, and the sandbox gets copies of the
// files that its words name and nothing else of the user's.
#pragma once

#include <string_view>

#include "run/build/artifact.hpp"

namespace upsolve::run {

/// Splits at blanks, with a shell's quotes and backslashes but none of its expansions. Throws
/// UserError for an open quote or an operator such as `|`.
Command split_command(std::string_view line);

/// A tool of the PATH, by its name. Throws Unavailable if there is none.
LocatedCommand locate_tool(const std::string& name, const Deadline& deadline);

/// A runner reads braces in arguments as placeholders.
std::string with_doubled_braces(std::string_view word);

/// Throws UserError for a file that is not there, and Unavailable for a tool that is not.
Artifact command_artifact(std::string_view line, const Deadline& deadline);

}  // namespace upsolve::run
