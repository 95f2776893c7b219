#include "support/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "support/errors.hpp"
#include "support/translation.hpp"

namespace upsolve {
namespace {

namespace fs = std::filesystem;

UserError cannot_read(const fs::path& path) {
  return UserError(tr("cannot read {}: {}", path.string(), std::strerror(errno)));
}

fs::path own_folder(const char* variable, std::string_view under_home) {
  if (const char* base = std::getenv(variable); base != nullptr && base[0] == '/') {
    return fs::path(base) / "upsolve";
  }
  const char* home = std::getenv("HOME");
  if (home == nullptr || home[0] != '/') {
    throw Unavailable(tr("there is no home folder: set HOME or {}", variable));
  }
  return fs::path(home) / under_home / "upsolve";
}

/// A pipe that the shell has opened, as for <(...), has a writer. A named one may never get one.
bool may_never_end(const fs::path& path) {
  const bool is_open = path == "/dev/stdin" || path == "/dev/null" ||
                       path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
  std::error_code missing;
  return !is_open && is_other(path, missing);
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  if (may_never_end(path))
    throw UserError(tr("{} is not a regular file; save its text in one", path.string()));
  std::ifstream file(path, std::ios::binary);
  if (!file) throw cannot_read(path);
  std::string bytes;
  std::array<char, 1 << 16> block;
  while (file.read(block.data(), block.size()) || file.gcount() > 0) {
    bytes.append(block.data(), file.gcount());
    if (bytes.size() > limit) {
      throw UserError(tr("{} is larger than the limit of {} KB", path.string(), limit >> 10));
    }
  }
  if (file.bad()) throw cannot_read(path);
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (file.write(bytes.data(), std::ssize(bytes))) file.close();
  if (!file) throw UserError(tr("cannot write {}: {}", path.string(), std::strerror(errno)));
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

fs::path cache_folder() { return own_folder("XDG_CACHE_HOME", ".cache"); }

fs::path config_folder() { return own_folder("XDG_CONFIG_HOME", ".config"); }

fs::path data_folder() { return own_folder("XDG_DATA_HOME", ".local/share"); }

fs::path state_folder() { return own_folder("XDG_STATE_HOME", ".local/state"); }

}  // namespace upsolve
