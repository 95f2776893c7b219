#pragma once

#include <string>

namespace upsolve::run {

/// A file on its way into or out of a sandbox. None is ever on the user's disk.
struct File {
  std::string name;
  std::string bytes;
};

}  // namespace upsolve::run
