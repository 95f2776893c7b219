// A problem of doocs/leetcode: "0056.Merge Intervals/", with README_EN.md and Solution*.*.

#include <fstream>

#include "load/collections/index.hpp"
#include "load/packages/layouts.hpp"
#include "load/packages/name_words.hpp"
#include "support/text.hpp"

namespace upsolve::load {
namespace {

constexpr const char* kLeetCodeStatement = "README_EN.md";
constexpr int kLinesBeforeTheHeading = 60;
constexpr std::size_t kMostLeetCodeReferences = 2;

}  // namespace

std::optional<LeetCodeHeading> leetcode_heading(const std::filesystem::path& folder) {
  const std::string name = folder.filename();
  std::error_code missing;
  if (name.find('.') != 4 || !is_a_number(name.substr(0, 4)) ||
      !is_regular_file(symlink_status(folder / kLeetCodeStatement, missing)))
    return std::nullopt;
  // The heading is "# [56. Merge Intervals](URL)", with a padlock after a paid problem's title.
  std::ifstream file(folder / kLeetCodeStatement);
  std::string line;
  for (int count = 0; count < kLinesBeforeTheHeading && std::getline(file, line); ++count) {
    const std::size_t dot = line.find(". ");
    const std::size_t link = line.rfind("](");
    if (!line.starts_with("# [") || link == line.npos || dot > link) continue;
    const std::string title = line.substr(dot + 2, link - dot - 2);
    const std::string url = plain_url(line.substr(link + 2, line.rfind(')') - link - 2));
    if (!url.starts_with(kLeetCodeProblems)) break;
    return LeetCodeHeading{std::to_string(std::stoi(name)), title.substr(0, title.find(" 🔒")),
                           url};
  }
  return std::nullopt;
}

void read_leetcode(Folder& folder, const LeetCodeHeading& heading,
                   const std::optional<std::filesystem::path>& solution) {
  Parts& parts = folder.parts;
  parts.title = heading.title;
  parts.url = "https://" + heading.url;
  parts.statement_file = {"leetcode:" + heading.number, folder.root() / kLeetCodeStatement,
                          parts.url};
  parts.has_accepted_solutions = true;
  // C++ answers, since it is the quickest. Python gives the best second opinion: its integers do
  // not overflow, and it stops at an index out of range.
  for (const char* name : {"Solution.cpp", "Solution.py", "Solution.java", "Solution.js"}) {
    std::error_code missing;
    if (parts.references.size() == kMostLeetCodeReferences || !folder.file(name) ||
        (solution && equivalent(*solution, folder.root() / name, missing)))
      continue;
    if (std::optional<ProgramPart> reference = folder.program(name))
      parts.references.push_back(std::move(*reference));
  }
}

}  // namespace upsolve::load
