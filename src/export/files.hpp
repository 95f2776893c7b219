#pragma once

#include <map>
#include <string>

namespace upsolve::packaging {

/// Bytes by relative path.
using Files = std::map<std::string, std::string>;

inline bool is_executable(const std::string& path) {
  return path.ends_with("/build") || path.ends_with("/run");
}

}  // namespace upsolve::packaging
