#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "check/problem.hpp"
#include "export/files.hpp"
#include "export/test_set.hpp"
#include "load/parts.hpp"
#include "problems/built_in.hpp"

namespace upsolve::packaging {

/// What a package holds besides its tests.
struct PackageContents {
  std::vector<std::string> narrowings;          ///< Those that the format was parsed with.
  const problems::BuiltIn* built_in = nullptr;  ///< Null for a user's problem.
  bool legacy = true;  ///< The version of the ICPC format: legacy, or else 2025-09.
  std::optional<load::ProgramPart> checker;
  std::vector<load::ProgramPart> validators;
  std::vector<load::ProgramPart> references;
  std::shared_ptr<TemporaryFolder> scratch;  ///< Holds those programs, if they came from a zip.
};

/// Whether a DOMjudge or ICPC package gets an output validator of ours. The judges' own minds all
/// whitespace or none, which will not do for `lines` or for answers that are pictures.
bool carries_the_layout(const model::Comparison& comparison, const TestSet& tests);

// These throw UserError for a checker that cannot be carried.

Files oj_files(const TestSet& tests, const PackageContents& contents = {});
Files domjudge_files(const check::Problem& problem, const PackageContents& contents,
                     const TestSet& tests);
/// Adds to `notes` what the package lacks.
Files icpc_files(const check::Problem& problem, const PackageContents& contents,
                 const TestSet& tests, std::vector<std::string>& notes);

/// Whether a folder holds nothing, or an export and nothing else.
bool holds_only_an_export(const std::filesystem::path& folder);

}  // namespace upsolve::packaging
