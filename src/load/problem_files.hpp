// The files on the disk that a problem is made of: no output may replace one, a solution gets no
// copy of those that give answers away, and a change to one may outdate a remembered input.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "load/gather_parts.hpp"

namespace upsolve::load {

/// A path may be listed twice, and may lead to nothing.
struct ProblemFiles {
  std::vector<std::string> tests;     ///< Inputs, answers, and files or folders that hold them.
  std::vector<std::string> programs;  ///< Helpers and known solutions, or folders of them.
  /// What the helpers that judge or make inputs are built from, besides their own paths: modules,
  /// headers, and the files in a program's folder or on its command line.
  std::vector<std::string> dependencies;
  std::vector<std::string> all;  ///< All that is read: also formats, manifests and settings.
};

/// It includes the parts of the problem's folder that flags have taken the place of.
ProblemFiles files_of(const GatheredParts& parts, const ProblemRequest& request);

/// The inputs directly in a folder, with every name that their answers may have.
std::vector<std::string> test_files_in(const std::filesystem::path& folder);

}  // namespace upsolve::load
