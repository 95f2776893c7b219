// File descriptors with owners. Every one is opened close-on-exec, so that a process which one
// thread starts never holds another thread's pipes open.
#pragma once

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace upsolve::run {

/// The result of a system call. Throws std::system_error if it failed.
template <class Result>
Result checked(Result result, const char* action) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), action);
  return result;
}

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }

 private:
  int number_ = -1;
};

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

Pipe make_pipe();

/// Two connected sockets.
std::pair<Descriptor, Descriptor> make_sockets();

/// A nameless file that holds the bytes, positioned at its start. It lives in memory and goes with
/// its last descriptor, so not even SIGKILL can leave it behind.
Descriptor memory_file(std::string_view bytes = {});

void write_all(const Descriptor& file, std::string_view bytes);

/// All that a file holds, from its start. A pipe is read until it ends or fails.
std::string read_all(const Descriptor& file);

}  // namespace upsolve::run
