#pragma once

#include <span>

#include "cli/command.hpp"

namespace upsolve::cli {

/// Fills in the options of the command that the arguments name, and returns it. Returns null after
/// printing the help or the version. Throws UserError on wrong usage.
const Command* parse_arguments(std::span<const Command> commands, int argc,
                               const char* const* argv);

}  // namespace upsolve::cli
