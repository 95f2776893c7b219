#include "serve/served_folder.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "load/problem_request.hpp"
#include "run/program.hpp"
#include "serve/refusal.hpp"
#include "support/files.hpp"
#include "support/publish.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::serve {
namespace {

namespace fs = std::filesystem;

constexpr int kDeepestListed = 4;
constexpr int kMostNamesListed = 20'000;
constexpr std::size_t kLongestFolderName = 80;
constexpr int kMostFoldersOfOneName = 100;

/// The problem that a file is a part of, if its name tells.
std::optional<fs::path> problem_of(const fs::path& file) {
  const std::string name = file.filename();
  const fs::path folder = file.parent_path();
  if (file.extension() == ".zip") return file;
  const bool is_a_part =
      name == "metadata.yaml" || name == "problem.yaml" || name == "problem.xml" ||
      name == "info.toml" || file.extension() == ".format" || file.stem() == "validator" ||
      file.stem() == "gen" || name.starts_with("generator") || name == "problem.html" ||
      name == "description.md" || (file.stem() == "statement" && load::names_a_statement(name));
  if (is_a_part) return folder;
  if (file.extension() != ".in" && file.extension() != ".prob") return std::nullopt;
  const bool is_below =
      folder.filename() == "test" || folder.filename() == "tests" || folder.filename() == ".cph";
  return is_below ? folder.parent_path() : folder;
}

}  // namespace

bool is_served(const fs::path& path) {
  std::error_code missing;
  const fs::path real = fs::canonical(path, missing);
  const fs::path inner = real.lexically_relative(fs::current_path());
  return !missing && path.is_relative() && path.native().find('\0') == std::string::npos &&
         !inner.empty() && *inner.begin() != "..";
}

fs::path served(const std::string& path) {
  if (!is_served(path)) throw Refusal(403, tr("{} is not in the served folder", path));
  return path;
}

FolderListing list_the_folder() {
  std::set<std::string> programs;
  std::set<std::string> folders;
  std::set<std::string> problems;
  const auto named = [](const fs::path& folder) { return folder.empty() ? "." : folder.string(); };
  std::error_code error;
  int seen = 0;
  for (fs::recursive_directory_iterator
           entry(".", fs::directory_options::skip_permission_denied, error),
       end;
       entry != end && ++seen < kMostNamesListed; entry.increment(error)) {
    const fs::path path = entry->path().lexically_normal();
    const std::string name = path.filename();
    // A package's own programs and tests are its business.
    const bool is_closed = (name.starts_with('.') && name != ".cph") || name == "node_modules" ||
                           name == "data" || path == kKeptParts;
    if (is_closed || entry.depth() == kDeepestListed) entry.disable_recursion_pending();
    if (!entry->is_regular_file(error) || valid_utf8(path.string()) != path.string() ||
        (entry->is_symlink(error) && !is_served(path))) {
      continue;
    }
    if (const auto problem = problem_of(path)) problems.insert(named(*problem));
    if (name.starts_with('.') || !run::looks_like_program(path)) continue;
    programs.insert(path);
    for (fs::path folder = path.parent_path(); !folder.empty(); folder = folder.parent_path())
      folders.insert(folder);
    folders.insert(".");
  }
  return {{programs.begin(), programs.end()},
          {folders.begin(), folders.end()},
          {problems.begin(), problems.end()}};
}

std::string folder_name_for(std::string_view title) {
  std::string name;
  for (const char32_t point : code_points(title)) {
    const bool is_a_letter = point < 0x80
                                 ? std::isalnum(static_cast<int>(point)) != 0
                                 : point >= 0xC0 && point != 0xFFFD && !is_invisible(point);
    if (name.size() >= kLongestFolderName) break;
    if (is_a_letter)
      append_utf8(name, point < 0x80 ? std::tolower(static_cast<int>(point)) : point);
    if (!is_a_letter && !name.empty() && !name.ends_with('-')) name += '-';
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() || name == kKeptParts ? "problem" : name;
}

std::string make_folder(std::string_view title, const std::vector<run::File>& files,
                        const std::function<bool(const std::string&)>& will_do) {
  const auto write = [&](const fs::path& draft) {
    fs::create_directory(draft);
    for (const run::File& file : files) write_file(draft / file.name, file.bytes);
  };
  const std::string stem = folder_name_for(title);
  for (int number = 1; number <= kMostFoldersOfOneName; ++number) {
    std::string name = number == 1 ? stem : fmt::format("{}-{}", stem, number);
    if ((will_do && will_do(name)) || publish(fs::current_path() / name, Replace::nothing, write))
      return name;
  }
  throw Refusal(409, tr("Too many folders are named {}. Give the problem another name.", stem));
}

}  // namespace upsolve::serve
