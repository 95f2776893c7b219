// Starting the few trusted processes that upsolve needs outside a sandbox: bubblewrap itself, and
// an interpreter that is asked where it lives.
//
// bubblewrap's --die-with-parent asks the kernel for a signal when its parent dies, and to the
// kernel the parent is a thread. So each process is started by a thread of its own, which stays for
// as long as the process does, and its owner may move freely between worker threads.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace upsolve::run {

/// A child in a session of its own, which the terminal's signals do not reach.
class Process {
 public:
  /// The command starts with a path. The child gets `descriptors` as 0, 1, 2, ... and no others.
  Process(std::vector<std::string> command, const std::vector<int>& descriptors);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  /// Kills the child if it still runs.
  ~Process();

  /// Waits until the child has ended.
  void wait();

 private:
  pid_t id_ = 0;
  std::thread parent_;
};

/// The real path of the first command of this name on the PATH.
std::optional<std::filesystem::path> find_command(std::string_view name);

/// What a trusted command writes to standard output.
std::string output_of(std::vector<std::string> command);

}  // namespace upsolve::run
