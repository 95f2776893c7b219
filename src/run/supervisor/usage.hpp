// What the processes of a run are using at this moment. There are no cgroups to ask, so it is read
// from /proc.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <vector>

namespace upsolve::run::supervisor {

struct Usage {
  double cpu_seconds = 0;
  std::int64_t resident_bytes = 0;
  std::int64_t largest_process_bytes = 0;
  int threads = 0;
  bool awake = false;  ///< Some thread is running, or waiting for a core or for the disk.
};

/// The folders under /proc of a run's first process and of all that it has started.
std::vector<std::filesystem::path> processes_of(pid_t first, bool may_fork);

Usage sample_usage(const std::vector<std::filesystem::path>& processes);

/// What these processes keep in files of scratch that have no name, but are still open or mapped.
std::int64_t nameless_bytes(const std::vector<std::filesystem::path>& processes);

/// Whether a process, none of whose threads is awake, will stay asleep until it gets input. False
/// where the kernel does not show which system calls its threads are in.
bool awaits_input(pid_t process);

}  // namespace upsolve::run::supervisor
