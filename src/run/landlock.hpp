#pragma once

#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace upsolve::run {

/// Whether the kernel offers Landlock. A sandbox needs that or bubblewrap, and uses both if it can.
inline bool has_landlock() {
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0;
}

}  // namespace upsolve::run
