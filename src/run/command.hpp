// A program that is given as a command line. No shell sees it, and the sandbox gets copies of the
// files that its words name and nothing else of the user's.
#pragma once

#include <string_view>

#include "run/build/artifact.hpp"

namespace upsolve::run {

/// Splits at blanks, with a shell's quotes and backslashes but none of its expansions. Throws
/// UserError for an open quote or an operator such as `|`.
Command split_command(std::string_view line);

/// Throws UserError for a file that is not there, and Unavailable for a tool that is not.
Artifact command_artifact(std::string_view line, const Deadline& deadline);

}  // namespace upsolve::run
