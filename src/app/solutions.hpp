#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/signature.hpp"

namespace upsolve::app {

/// A path to check, or one that stands for programs that could not be found.
struct Solution {
  std::string path;
  std::string fault;  ///< Why it is no program, or gave none; otherwise empty.
};

struct Solutions {
  std::vector<Solution> found;
  std::vector<std::string> skipped;  ///< All else in the folders, each as "PATH: why".
};

/// The paths in their order, with each folder replaced by the programs under it, sorted. Hidden
/// names and links to folders are skipped. Files with no extension are taken only on request.
Solutions find_solutions(std::span<const std::string> paths, bool without_extension);

/// Where most of them are functions, the first signature that can be read, or else an empty one.
std::optional<model::Signature> function_of(const Solutions& solutions,
                                            const std::optional<std::string>& language);

}  // namespace upsolve::app
