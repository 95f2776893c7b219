#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>

#include "export/test_set.hpp"
#include "model/problem.hpp"

namespace upsolve::packaging {

/// Bytes by relative path.
using Files = std::map<std::string, std::string>;

Files oj_files(const TestSet& tests);
/// `narrowings` are those that the format was parsed with, for the statement.
Files domjudge_files(const model::Problem& problem, std::span<const std::string> narrowings,
                     const TestSet& tests);
/// For a built-in problem only.
Files icpc_files(const model::Problem& problem, std::span<const std::string> narrowings,
                 const TestSet& tests);

/// Whether a folder holds nothing, or an export and nothing else.
bool holds_only_an_export(const std::filesystem::path& folder);

}  // namespace upsolve::packaging
