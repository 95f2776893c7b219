// One reader for each layout. Each fills in the folder's parts.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "load/packages/folder.hpp"

namespace upsolve::load {

/// As read_parts, for a folder that messages call `shown`.
Parts read_parts_shown_as(const std::filesystem::path& given, const std::filesystem::path& shown,
                          const std::optional<std::filesystem::path>& solution);

/// Whether a file of this name is a program, a format or a test in upsolve's own layout.
bool is_named_as_a_part(const std::filesystem::path& name);

struct LeetCodeHeading {
  std::string number;
  std::string title;
  std::string url;  ///< As plain_url gives it.
};

/// None for a folder of any other layout than doocs/leetcode's.
std::optional<LeetCodeHeading> leetcode_heading(const std::filesystem::path& folder);
void read_leetcode(Folder& folder, const LeetCodeHeading& heading,
                   const std::optional<std::filesystem::path>& solution);
bool is_icpc_package(Folder& folder);
void read_icpc(Folder& folder);
void read_polygon(Folder& folder);
void read_library_checker(Folder& folder);
void read_own_layout(Folder& folder, const std::optional<std::filesystem::path>& solution);
bool is_of_testcase_ac(const Setting& metadata);
/// Throws UserError for a key that looks like a rule of judging and is none.
void read_metadata(const Setting& metadata, Parts& parts);
/// Comes last, since the judge is told by the URL, which cph may give.
void read_rules(const Setting& metadata, Parts& parts);
/// The statement among the files of a folder in upsolve's own layout. `named` are the files that
/// are named after the solution, and `shared` those that may be for the whole folder.
void find_statement(Folder& folder, const std::vector<std::filesystem::path>& named,
                    const std::vector<std::filesystem::path>& shared);
void find_statement_of_a_package(Folder& folder);
/// The names of the programs that cph keeps tests for.
std::vector<std::string> cph_programs(Folder& folder);
/// Adds cph's tests, and its limits where the folder has none.
void read_cph(Folder& folder, const std::optional<std::filesystem::path>& solution);

struct TestFiles {
  std::filesystem::path input;
  std::optional<std::filesystem::path> answer;
  bool is_scratch = false;  ///< It is named like input.txt, so a program may have left it behind.
};

/// Whether a file with an answer's extension is a compiler's product, as a.out often is.
bool is_compiled(const std::filesystem::path& file);

/// The inputs among some files, with their answers. `loosely` adds testcase.ac's names.
std::vector<TestFiles> pair_test_files(const std::vector<std::filesystem::path>& files,
                                       bool loosely);

/// Unpacks a zip into an empty folder, given by its canonical path. Throws UserError.
void unpack_zip(const std::filesystem::path& zip, const std::filesystem::path& folder);

}  // namespace upsolve::load
