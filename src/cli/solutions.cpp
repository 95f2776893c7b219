#include "cli/solutions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "run/program.hpp"

namespace upsolve::cli {
namespace {

namespace fs = std::filesystem;

void search_folder(const fs::path& folder, bool without_extension, std::vector<Solution>& found) {
  std::error_code error;
  std::vector<fs::path> paths;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) paths.push_back(entry->path());
  }
  if (error) {
    found.push_back({folder, fmt::format("cannot read {}: {}", folder.string(), error.message())});
  }
  std::ranges::sort(paths);

  for (const fs::path& path : paths) {
    const fs::file_status status = fs::status(path, error);
    if (fs::is_directory(status)) {
      if (!fs::is_symlink(path, error)) search_folder(path, without_extension, found);
    } else if (run::looks_like_program(path) || (without_extension && !path.has_extension())) {
      // Reading a named pipe would wait for ever.
      found.push_back({path, fs::is_other(status) ? path.string() + " is not a plain file" : ""});
    }
  }
}

}  // namespace

std::vector<Solution> find_solutions(std::span<const std::string> paths, bool without_extension) {
  std::vector<Solution> found;
  for (const std::string& path : paths) {
    if (std::error_code error; !fs::is_directory(path, error)) {
      found.push_back({path, path.empty() ? "a SOLUTION is empty; give it a path" : ""});
      continue;
    }
    const std::size_t before = found.size();
    search_folder(path, without_extension, found);
    if (found.size() == before) {
      found.push_back(
          {path,
           fmt::format("there are no programs in {}{}", path,
                       without_extension ? "" : "; files with no extension need --language")});
    }
  }
  return found;
}

}  // namespace upsolve::cli
