// The layout of src/ that docs/contributor/architecture.md describes.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/text.hpp"

namespace upsolve {
namespace {

namespace fs = std::filesystem;
using Folders = std::set<std::string>;

constexpr int kMostSourcesInAFolder = 25;

/// The other folders that each folder may include. A row names only folders of later rows.
const std::vector<std::pair<std::string, Folders>> kMayInclude = {
    {"cli",
     {"serve", "app", "view", "export", "load", "check", "inputs", "judging", "problems", "run",
      "format", "model", "support"}},
    {"serve",
     {"app", "view", "export", "load", "check", "inputs", "problems", "run", "statement", "format",
      "model", "support"}},
    {"app",
     {"load", "diagnosis", "check", "inputs", "judging", "problems", "run", "format", "model",
      "support"}},
    {"view", {"model", "support"}},
    {"export",
     {"load", "check", "inputs", "judging", "problems", "run", "format", "model", "support"}},
    {"load",
     {"check", "inputs", "judging", "problems", "run", "statement", "format", "model", "support"}},
    {"diagnosis", {"check", "inputs", "judging", "run", "model", "support"}},
    {"check", {"inputs", "judging", "run", "model", "support"}},
    {"inputs", {"reverse_validator", "problems", "run", "format", "model", "values", "support"}},
    {"judging", {"problems", "run", "format", "model", "support"}},
    {"reverse_validator", {"values", "support"}},
    {"problems", {"format", "model", "support"}},
    {"run", {"model", "support"}},
    {"statement", {"format", "model", "support"}},
    {"format", {"values", "support"}},
    {"model", {"support"}},
    {"values", {"support"}},
    {"support", {}},
};

const fs::path kSources = UPSOLVE_SOURCE_DIR "/src";

/// Paths from src/.
std::vector<fs::path> source_files() {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(kSources)) {
    const fs::path& path = entry.path();
    if (path.extension() == ".cpp" || path.extension() == ".hpp")
      files.push_back(path.lexically_relative(kSources));
  }
  return files;
}

/// The first part of each path that a file includes, in either kind of brackets.
Folders included_by(const fs::path& file) {
  Folders folders;
  const std::string text = read_file(kSources / file);
  for (std::string_view line : lines(text)) {
    if (!line.starts_with("#include ")) continue;
    line.remove_prefix(line.find_first_of("\"<") + 1);
    const std::string folder(line.substr(0, line.find('/')));
    if (fs::is_directory(kSources / folder)) folders.insert(folder);
  }
  return folders;
}

/// The folders whose namespaces a file opens, as `namespace upsolve::run {` or `namespace run {`.
Folders namespaces_opened_by(const fs::path& file) {
  Folders folders;
  const std::string text = read_file(kSources / file);
  for (const std::string_view line : lines(text)) {
    const std::vector<std::string_view> all = words(line);
    if (all.size() < 3 || all[0] != "namespace" || all[2] != "{") continue;
    std::string_view name = all[1];
    if (name.starts_with("upsolve::")) name.remove_prefix(name.find("::") + 2);
    const std::string folder(name == "packaging" ? "export" : name.substr(0, name.find("::")));
    if (fs::is_directory(kSources / folder)) folders.insert(folder);
  }
  return folders;
}

TEST(Layout, TheAllowedIncludesPointOneWay) {
  Folders earlier;
  for (const auto& [folder, allowed] : kMayInclude) {
    earlier.insert(folder);
    for (const std::string& other : allowed)
      EXPECT_FALSE(earlier.contains(other)) << folder << " may include " << other;
  }
}

TEST(Layout, AFolderIncludesOnlyWhatItMay) {
  const std::map<std::string, Folders> rules(kMayInclude.begin(), kMayInclude.end());
  Folders included;
  for (const fs::path& file : source_files()) {
    const std::string folder = file.begin()->string();
    ASSERT_TRUE(rules.contains(folder)) << "give " << folder << "/ a row in kMayInclude";
    for (const std::string& other : included_by(file)) {
      if (other == folder) continue;
      included.insert(other);
      EXPECT_TRUE(rules.at(folder).contains(other)) << file << " includes " << other << "/";
    }
  }
  EXPECT_THAT(included, testing::IsSupersetOf({"format", "model", "support"}));
}

TEST(Layout, TheCheckKnowsNoKindOfInputSource) {
  int variations = 0;
  for (const fs::path& file : source_files()) {
    if (*file.begin() != "check") continue;
    const std::string text = read_file(kSources / file);
    for (const std::string_view line : lines(text)) {
      if (!line.starts_with("#include \"inputs/")) continue;
      ++variations;
      EXPECT_TRUE(line.starts_with("#include \"inputs/variation/")) << file << ": " << line;
    }
  }
  EXPECT_GT(variations, 0);
}

// A forward declaration names another folder's type without an include, so a test of includes
// would not see it. To make one, a file must open that folder's namespace.
TEST(Layout, NoFileOpensTheNamespaceOfAnotherFolder) {
  int own = 0;
  for (const fs::path& file : source_files()) {
    for (const std::string& folder : namespaces_opened_by(file)) {
      EXPECT_EQ(folder, file.begin()->string())
          << file << " should include a header of that folder";
      ++own;
    }
  }
  EXPECT_GT(own, 0);
}

TEST(Layout, NoFolderHoldsTooManySources) {
  std::map<fs::path, int> counts;
  for (const fs::path& file : source_files()) ++counts[file.parent_path()];
  ASSERT_TRUE(counts.contains("support"));
  for (const auto& [folder, count] : counts)
    EXPECT_LE(count, kMostSourcesInAFolder) << "group the files of " << folder << " in subfolders";
}

// fmt 11 took join out of format.h, and later versions take format out of core.h. With an older fmt
// or in a unity batch, the compiler would not notice a wrong include.
TEST(Layout, FmtIsIncludedAsEveryVersionOfItNeeds) {
  int joining = 0;
  for (const fs::path& file : source_files()) {
    const std::string text = read_file(kSources / file);
    const auto has = [&](const char* words) { return text.find(words) != std::string::npos; };
    EXPECT_FALSE(has("<fmt/core.h>")) << file << " should include <fmt/format.h>";
    if (!has("fmt::join(")) continue;
    ++joining;
    EXPECT_TRUE(has("<fmt/ranges.h>")) << file << " needs <fmt/ranges.h> for fmt::join";
  }
  EXPECT_GT(joining, 0);
}

}  // namespace
}  // namespace upsolve
