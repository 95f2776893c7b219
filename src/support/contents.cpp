#include "support/contents.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "support/errors.hpp"
#include "support/storage.hpp"
#include "support/translation.hpp"

namespace upsolve {
namespace {

constexpr std::size_t kLeastMappedBytes = std::size_t{1} << 16;
constexpr int kPipeBytes = 1 << 20;

UserError unreadable(std::string_view name) {
  return UserError(tr("cannot read {}: {}", name, std::strerror(errno)));
}

Oversized oversized(std::string_view name, std::size_t limit) {
  return Oversized(tr("{} is larger than the limit of {} KB", name, limit >> 10));
}

Contents map_file(int descriptor, std::string_view name, std::size_t size, std::size_t offset) {
  void* pages = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (pages == MAP_FAILED) throw unreadable(name);
  lseek(descriptor, 0, SEEK_END);  // As reading it would have.
  return {std::string_view(static_cast<const char*>(pages), size).substr(offset),
          std::shared_ptr<void>(pages, [size](void* start) { munmap(start, size); })};
}

Contents drain(int descriptor, std::string_view name, std::size_t limit) {
  fcntl(descriptor, F_SETPIPE_SZ, kPipeBytes);  // A larger pipe needs fewer context switches.
  const auto storage = std::make_shared<Storage>();
  for (std::size_t size = 0; size <= limit;) {
    storage->reserve(size + kLeastMappedBytes);
    const ssize_t count = read(descriptor, storage->data() + size, storage->capacity() - size);
    if (count == 0) return {{storage->data(), size}, storage};
    if (count > 0) size += count;
    if (count < 0 && errno != EINTR) throw unreadable(name);
  }
  throw oversized(name, limit);
}

}  // namespace

Contents read_contents(int descriptor, std::string_view name, std::size_t limit) {
  struct stat status {};
  if (fstat(descriptor, &status) != 0) throw unreadable(name);
  const off_t offset = lseek(descriptor, 0, SEEK_CUR);
  const std::size_t left = S_ISREG(status.st_mode) && offset >= 0 && offset < status.st_size
                               ? status.st_size - offset
                               : 0;
  if (left > limit) throw oversized(name, limit);
  return left >= kLeastMappedBytes ? map_file(descriptor, name, status.st_size, offset)
                                   : drain(descriptor, name, limit);
}

Contents read_contents(const char* path, std::size_t limit) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path, "re"), std::fclose);
  if (!file) throw unreadable(path);
  return read_contents(fileno(file.get()), path, limit);
}

}  // namespace upsolve
