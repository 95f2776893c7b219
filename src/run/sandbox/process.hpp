// Starting the few trusted processes that upsolve needs outside a sandbox: bubblewrap itself, and
// an interpreter that is asked where it lives.
//
// bubblewrap's --die-with-parent asks the kernel for a signal when its parent dies, and to the
// kernel the parent is a thread. So each process is started by a thread of its own, which stays for
// as long as the process does, and its owner may move freely between worker threads.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/deadline.hpp"

namespace upsolve::run {

/// A child in a session of its own, which the terminal's signals do not reach.
class Process {
 public:
  /// The command starts with a path. The child gets `descriptors` as 0, 1, 2, ... and no others.
  Process(std::vector<std::string> command, const std::vector<int>& descriptors);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  /// Kills the child, and whatever it started that is still in its process group.
  ~Process();

  /// Waits until the child has ended. Throws Interrupted.
  void wait(const Deadline& deadline);
  void wait() const { parent_.wait(); }

 private:
  pid_t id_ = 0;
  std::future<void> parent_;  ///< The thread that started the child. It ends when the child does.
};

/// The real path of the first command of this name on the PATH.
std::optional<std::filesystem::path> find_command(std::string_view name);

/// What a trusted command writes to standard output. Throws Interrupted.
std::string output_of(std::vector<std::string> command, const Deadline& deadline = {});

}  // namespace upsolve::run
