#include "run/inside/scratch.hpp"

#include <fcntl.h>

#include <filesystem>

#include "run/descriptor.hpp"
#include "run/protocol.hpp"

namespace upsolve::run::inside {

namespace fs = std::filesystem;

Scratch::~Scratch() {
  // A program cannot make folders or change modes, so it can leave nothing that resists this.
  std::error_code ignored;
  for (fs::directory_iterator entry(scratch_folder, ignored), end; entry != end;
       entry.increment(ignored)) {
    fs::remove_all(entry->path(), ignored);
  }
}

void Scratch::put(const std::vector<File>& files) const {
  for (const File& file : files) {
    const fs::path path = fs::path(scratch_folder) / file.name;
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    write_all(Descriptor(checked(open(path.c_str(), flags, 0444), "add a file")), file.bytes);
  }
}

std::vector<File> Scratch::collect() const {
  std::vector<File> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(scratch_folder)) {
    if (entry.is_symlink() || !entry.is_regular_file()) continue;
    const Descriptor file(checked(open(entry.path().c_str(), O_RDONLY | O_CLOEXEC), "read a file"));
    files.push_back({entry.path().lexically_relative(scratch_folder), read_all(file)});
  }
  return files;
}

}  // namespace upsolve::run::inside
