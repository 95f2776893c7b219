#pragma once

#include <string>

namespace upsolve::model {

/// The collection whose authors wrote a problem's parts.
struct Credit {
  std::string name;
  std::string source;  ///< The URL of its repository. Empty for a folder of the user's.

  bool operator==(const Credit&) const = default;
};

}  // namespace upsolve::model
