#include "app/solutions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "run/adapt/source_reading.hpp"
#include "run/program.hpp"
#include "support/translation.hpp"

namespace upsolve::app {
namespace {

namespace fs = std::filesystem;

Solution solution_at(const std::string& path) {
  if (path.empty()) return {path, "a SOLUTION is empty; give it a path"};
  if (std::error_code missing; fs::is_other(path, missing))
    return {path, tr("{} is not a regular file; save its text in one", path)};
  return {path};
}

void search_folder(const fs::path& folder, bool without_extension, Solutions& solutions) {
  std::vector<Solution>& found = solutions.found;
  std::error_code error;
  std::vector<fs::path> paths;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    paths.push_back(entry->path());
  }
  if (error) {
    found.push_back({folder, tr("cannot read {}: {}", folder.string(), error.message())});
  }
  std::ranges::sort(paths);

  for (const fs::path& path : paths) {
    const fs::file_status status = fs::status(path, error);
    const auto skip = [&](std::string_view why) {
      solutions.skipped.push_back(fmt::format("{}: {}", path.string(), why));
    };
    if (path.filename().string().starts_with('.')) {
      skip(tr("its name begins with a dot"));
    } else if (fs::is_directory(status) && fs::is_symlink(path, error)) {
      skip(tr("it is a link to a folder"));
    } else if (fs::is_directory(status)) {
      search_folder(path, without_extension, solutions);
    } else if (run::looks_like_program(path) || (without_extension && !path.has_extension())) {
      found.push_back(solution_at(path));
    } else {
      skip(path.has_extension() ? tr("upsolve runs no language with that extension")
                                : tr("a file with no extension needs --language"));
    }
  }
}

}  // namespace

std::optional<model::Signature> function_of(const Solutions& solutions,
                                            const std::optional<std::string>& language) {
  std::optional<model::Signature> first;
  std::size_t functions = 0;
  for (const Solution& solution : solutions.found) {
    const run::Source source{solution.path, language};
    if (!solution.fault.empty() || !run::is_only_a_function(source)) continue;
    ++functions;
    if (!first) first = run::signature_of(source);
  }
  if (2 * functions <= solutions.found.size()) return std::nullopt;
  return first.value_or(model::Signature{});
}

Solutions find_solutions(std::span<const std::string> paths, bool without_extension) {
  Solutions solutions;
  std::vector<Solution>& found = solutions.found;
  for (const std::string& path : paths) {
    if (std::error_code error; !fs::is_directory(path, error)) {
      found.push_back(solution_at(path));
      continue;
    }
    const std::size_t before = found.size();
    search_folder(path, without_extension, solutions);
    if (found.size() == before) {
      found.push_back(
          {path, tr("there are no programs in {}{}", path,
                    without_extension ? "" : tr("; files with no extension need --language"))});
    }
  }
  return solutions;
}

}  // namespace upsolve::app
