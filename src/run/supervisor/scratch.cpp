#include "run/supervisor/scratch.hpp"

#include <fcntl.h>

#include <algorithm>

#include "run/sandbox/descriptor.hpp"

namespace upsolve::run::supervisor {
namespace {

namespace fs = std::filesystem;

constexpr const char* kWorkingFolder = ".";

void create(const fs::path& path, std::string_view bytes, mode_t mode) {
  if (path.has_parent_path()) create_directories(path.parent_path());
  const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
  write_all(Descriptor(checked(open(path.c_str(), flags, mode), "add a file")), bytes);
}

}  // namespace

Scratch::~Scratch() {
  // A program cannot make folders or change modes, so all that it leaves can be removed.
  std::error_code ignored;
  for (fs::directory_iterator entry(kWorkingFolder, ignored), end; entry != end;
       entry.increment(ignored)) {
    fs::remove_all(entry->path(), ignored);
  }
}

void Scratch::put(const std::vector<File>& files) const {
  // A program may open its input file for writing too, as std::fstream does. It gets only a copy.
  for (const File& file : files) create(file.name, file.bytes, 0644);
}

std::vector<File> Scratch::collect() const {
  std::vector<File> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(kWorkingFolder)) {
    if (entry.is_symlink() || !entry.is_regular_file()) continue;
    const Descriptor file(checked(open(entry.path().c_str(), O_RDONLY | O_CLOEXEC), "read a file"));
    files.push_back({entry.path().lexically_relative(kWorkingFolder), read_all(file)});
  }
  return files;
}

std::vector<File> Scratch::collect(const std::vector<std::string>& names) const {
  std::vector<File> files;
  for (const std::string& name : names) {
    const Descriptor file(open(name.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW));
    if (file.get() >= 0) files.push_back({name, read_all(file)});
  }
  return files;
}

std::int64_t scratch_bytes() {
  constexpr std::int64_t kPage = 4096;
  std::int64_t bytes = 0;
  // Files come and go during the walk. The size of one that has gone, or of a folder, is -1.
  std::error_code gone;
  for (fs::recursive_directory_iterator entry(kWorkingFolder, gone), end; entry != end;
       entry.increment(gone)) {
    bytes += std::max(kPage, static_cast<std::int64_t>(entry->file_size(gone)));
  }
  return bytes;
}

StandInRoot::~StandInRoot() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void StandInRoot::populate(const std::vector<File>& files) const {
  for (const File& file : files) create(path_ / "program" / file.name, file.bytes, 0555);
  create_directory(path_ / "scratch");
  current_path(path_ / "scratch");
}

}  // namespace upsolve::run::supervisor
