#include "run/sandbox/stand_in.hpp"

#include <sys/statvfs.h>

#include "run/embedded.hpp"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

/// Programs are executed from here, which a hardened system may forbid in /tmp.
fs::path temporary_parent() {
  fs::path usual = canonical(fs::temp_directory_path());
  struct statvfs mount {};
  const bool forbids = statvfs(usual.c_str(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0;
  return forbids ? "/var/tmp" : usual;
}

std::vector<fs::path> readable_paths(const Layout& layout) {
  std::vector<fs::path> paths = system_settings();
  paths.insert(paths.end(), {"/bin", "/lib", "/lib64"});
  // Landlock cannot except a part of a folder. A link, such as /usr/tmp, may lead out of /usr.
  for (const char* folder : {"/usr", "/usr/local"}) {
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
      const fs::path& path = entry.path();
      if (is_system_path(path.native()) && path != "/usr/local" && !entry.is_symlink()) {
        paths.push_back(path);
      }
    }
  }
  paths.insert(paths.end(), layout.toolchain.begin(), layout.toolchain.end());
  // Debian's Python links to a sitecustomize.py here, and complains if it exists but is unreadable.
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc")) {
    const std::string name = entry.path().filename();
    if (name.starts_with("python") || name.starts_with("pypy")) paths.push_back(entry.path());
  }
  return paths;
}

bool is_in_sandbox(std::string_view path) {
  return path.starts_with("/program") || path.starts_with("/scratch");
}

}  // namespace

StandIn::StandIn() : folder_(temporary_parent()) {}

Launch StandIn::launch(const Layout& layout) const {
  Launch launch{.command = {"/proc/self/fd/3", folder_.path()}};
  launch.files.push_back(memory_file(embedded("supervisor")));
  if (layout.isolated) {
    for (const fs::path& path : readable_paths(layout)) launch.command.push_back(path);
  }
  return launch;
}

std::string StandIn::real_word(const std::string& word) const {
  const std::string path = word + '/';
  const bool moves = path.starts_with("/program/") || path.starts_with("/scratch/");
  return moves ? folder_.path().string() + word : word;
}

std::string StandIn::with_sandbox_paths(std::string_view text) const {
  constexpr std::string_view kStart = "/upsolve-";
  const std::size_t name_size = folder_.path().filename().string().size() + 1;
  const std::string parent = folder_.path().parent_path();
  std::string result;
  for (auto at = text.find(kStart); at != text.npos; at = text.find(kStart)) {
    result += text.substr(0, at);
    text.remove_prefix(at);
    if (text.size() < name_size || !is_in_sandbox(text.substr(name_size))) {
      result += kStart;
      text.remove_prefix(kStart.size());
      continue;
    }
    // A cached build may have been made under another temporary folder.
    result.resize(result.ends_with(parent) ? result.size() - parent.size()
                                           : result.find_last_of(" \t\n\"'(") + 1);
    text.remove_prefix(name_size);
  }
  return result.append(text);
}

}  // namespace upsolve::run
