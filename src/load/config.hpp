#pragma once

#include <string>
#include <vector>

namespace upsolve::load {

/// The user's standing choices, from XDG_CONFIG_HOME/upsolve/config.toml.
struct Config {
  std::vector<std::string> include_folders;
  std::string compile_flags;
};

/// Empty where there is no such file. Throws UserError for one that is faulty.
Config read_config();

}  // namespace upsolve::load
