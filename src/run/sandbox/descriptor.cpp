#include "run/sandbox/descriptor.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace upsolve::run {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Pipe make_pipe() {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::pair<Descriptor, Descriptor> make_sockets() {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a socket");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor memory_file(std::string_view bytes) {
  Descriptor file(
      checked(memfd_create("upsolve", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a file in memory"));
  write_all(file, bytes);
  lseek(file.get(), 0, SEEK_SET);
  return file;
}

void write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    bytes.remove_prefix(
        checked(TEMP_FAILURE_RETRY(write(file.get(), bytes.data(), bytes.size())), "write a file"));
  }
}

std::string read_all(const Descriptor& file) {
  std::string bytes;
  bytes.reserve(std::max<off_t>(lseek(file.get(), 0, SEEK_END), 0));
  lseek(file.get(), 0, SEEK_SET);
  std::array<char, 1 << 14> block;
  while (true) {
    const ssize_t count = TEMP_FAILURE_RETRY(read(file.get(), block.data(), block.size()));
    if (count <= 0) return bytes;
    bytes.append(block.data(), count);
  }
}

}  // namespace upsolve::run
