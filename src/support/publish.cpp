#include "support/publish.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdio>

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/temporary.hpp"
#include "support/translation.hpp"

namespace upsolve {
namespace {

namespace fs = std::filesystem;

bool move_unless_taken(const fs::path& draft, const fs::path& path) {
  if (renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, path.c_str(), RENAME_NOREPLACE) == 0)
    return true;
  // Network file systems refuse the flag. Any other failure is repeated by the rename below.
  if (errno == EEXIST || fs::exists(fs::symlink_status(path))) return false;
  fs::rename(draft, path);
  return true;
}

/// One rename replaces a file by a file. Where either is a folder, the old one is moved away first.
void move_over_anything(const fs::path& draft, const fs::path& path, const fs::path& aside) {
  const fs::file_status old = fs::symlink_status(path);
  const bool steps_aside = fs::exists(old) && (fs::is_directory(old) || fs::is_directory(draft));
  if (steps_aside) fs::rename(path, aside);
  try {
    fs::rename(draft, path);
  } catch (const fs::filesystem_error&) {
    if (steps_aside) fs::rename(aside, path);
    throw;
  }
}

}  // namespace

bool publish(const fs::path& path, Replace replace,
             const std::function<void(const fs::path& draft)>& write) {
  const InterruptDelay delay;
  const TemporaryFolder beside(fs::absolute(path).parent_path());
  const fs::path draft = beside.path() / "new";
  try {
    write(draft);
    switch (replace) {
      case Replace::nothing: return move_unless_taken(draft, path);
      case Replace::file: fs::rename(draft, path); break;
      case Replace::file_or_folder: move_over_anything(draft, path, beside.path() / "old"); break;
    }
    return true;
  } catch (const fs::filesystem_error& error) {
    throw UserError(tr("cannot write {}: {}", path.string(), error.code().message()));
  } catch (const UserError& error) {
    // The draft's name would mean nothing to the reader.
    std::string message = error.what();
    const std::size_t at = message.find(draft.native());
    if (at == std::string::npos) throw;
    throw UserError(message.replace(at, draft.native().size(), path.native()));
  }
}

bool publish_file(const fs::path& path, Replace replace, std::string_view bytes) {
  return publish(path, replace, [bytes](const fs::path& draft) { write_file(draft, bytes); });
}

}  // namespace upsolve
