#pragma once

#include <span>
#include <string>
#include <vector>

namespace upsolve::cli {

/// A path to check, or one that stands for programs that could not be found.
struct Solution {
  std::string path;
  std::string fault;  ///< Why a folder gave no programs; otherwise empty.
};

/// The paths in their order, with each folder replaced by the programs under it, sorted. Hidden
/// names and links to folders are passed over. Files with no extension are taken only on request.
std::vector<Solution> find_solutions(std::span<const std::string> paths, bool without_extension);

}  // namespace upsolve::cli
