// What the processes of a run are using at this moment, read from the sandbox's own /proc. There
// are no cgroups to ask, but everything there except the supervisor belongs to the run.
#pragma once

#include <cstdint>

namespace upsolve::run::inside {

struct Usage {
  double cpu_seconds = 0;
  std::int64_t resident_bytes = 0;
  int threads = 0;
  bool awake = false;  ///< Some thread is running, or waiting for a core or for the disk.
};

Usage sample_usage();

}  // namespace upsolve::run::inside
