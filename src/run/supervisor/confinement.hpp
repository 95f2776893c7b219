// The restrictions that a child enters between fork and exec, on top of bubblewrap's.
// Resource limits bound its stack, files and descriptors, Landlock lets it write only in scratch,
// and seccomp takes away system calls. The rules are prepared once, so applying them is cheap.
//
// Time and memory are left to watch.hpp: RLIMIT_CPU counts whole seconds and may fire early, and
// RLIMIT_AS stops virtual machines from starting.
#pragma once

#include <map>

#include "run/sandbox/descriptor.hpp"
#include "run/sandbox/protocol.hpp"
#include "run/supervisor/syscalls.hpp"

namespace upsolve::run::supervisor {

class Confinement {
 public:
  /// Also puts the calling process under the filter that holds for the whole sandbox.
  /// Landlock is used with isolation, where the kernel has it. It is never the only guard.
  explicit Confinement(bool isolated);

  /// Confines the calling process. This cannot be undone.
  void apply(Profile profile, const ResourceLimits& limits) const;

 private:
  struct Restrictions {
    Restrictions(Profile profile, bool isolated);
    Descriptor landlock;
    Filter filter;
  };

  std::map<Profile, Restrictions> restrictions_;
};

}  // namespace upsolve::run::supervisor
