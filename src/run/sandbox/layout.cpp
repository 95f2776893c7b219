#include "run/sandbox/layout.hpp"

#include <algorithm>

#include "run/languages/language.hpp"

namespace upsolve::run {

namespace fs = std::filesystem;

bool is_system_path(std::string_view path) {
  const auto holds_it = [&](const std::string& folder) {
    return path == folder || path.starts_with(folder + '/');
  };
  return holds_it("/usr") && std::ranges::none_of(kSourceFolders, holds_it);
}

std::vector<fs::path> system_settings() {
  std::vector<fs::path> paths;
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc")) {
    const std::string name = entry.path().filename();
    const auto needs_it = [&](const Language& language) {
      return !language.etc_prefix.empty() && name.starts_with(language.etc_prefix);
    };
    if (name == "ld.so.cache" || name == "alternatives" ||
        std::ranges::any_of(languages(), needs_it)) {
      paths.push_back(entry.path());
    }
  }
  return paths;
}

}  // namespace upsolve::run
