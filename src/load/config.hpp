#pragma once

#include <string>
#include <vector>

#include "load/problem_request.hpp"

namespace upsolve::load {

/// The user's standing choices, from XDG_CONFIG_HOME/upsolve/config.toml.
struct Config {
  std::vector<std::string> include_folders;
  std::string compile_flags;
};

/// Empty where there is no such file. Throws UserError for one that is faulty.
Config read_config();

/// Adds the configured folders to a request, after those of -I.
void add_configured_folders(ProblemRequest& request, const Config& config = read_config());

}  // namespace upsolve::load
