#pragma once

#include <filesystem>
#include <string>

#include "model/credit.hpp"

namespace upsolve::model {

/// A problem as a collection's index knows it.
struct ListedProblem {
  std::string id;  ///< It names no other problem.
  std::string title;
  Credit collection;  ///< It has no name for a built-in problem.
  std::filesystem::path folder;
};

/// A collection, as the user is told of it.
struct CollectionSummary {
  std::string name;
  std::string source;  ///< A folder's path, or a repository's URL.
  bool in_place = false;
  bool is_missing = false;  ///< Its folder is gone.
  std::size_t problems = 0;
  bool is_a_library = false;  ///< It holds headers, and no problems.
};

}  // namespace upsolve::model
