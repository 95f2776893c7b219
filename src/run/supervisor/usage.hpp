// What the processes of a run are using at this moment. There are no cgroups to ask, so it is read
// from /proc.
#pragma once

#include <sys/types.h>

#include <cstdint>

namespace upsolve::run::supervisor {

struct Usage {
  double cpu_seconds = 0;
  std::int64_t resident_bytes = 0;
  std::int64_t largest_process_bytes = 0;
  int threads = 0;
  bool awake = false;  ///< Some thread is running, or waiting for a core or for the disk.
};

Usage sample_usage(pid_t group);

/// Whether a process, none of whose threads is awake, will stay asleep until it gets input. False
/// where the kernel does not show which system calls its threads are in.
bool awaits_input(pid_t process);

}  // namespace upsolve::run::supervisor
