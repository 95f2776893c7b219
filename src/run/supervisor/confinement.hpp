// What a child gives up between fork and exec, within what bubblewrap has already taken away.
// Resource limits bound its stack, files and descriptors, Landlock lets it write only in scratch,
// and seccomp takes away system calls. The rules are prepared once, so applying them is cheap.
//
// Time and memory are left to the watch: RLIMIT_CPU counts whole seconds and may fire early, and
// RLIMIT_AS stops Java and Node from starting.
#pragma once

#include <map>

#include "run/sandbox/descriptor.hpp"
#include "run/sandbox/protocol.hpp"
#include "run/supervisor/syscalls.hpp"

namespace upsolve::run::supervisor {

class Confinement {
 public:
  /// Also puts the calling process under the filter that holds for the whole sandbox.
  /// Landlock is used with isolation, where the kernel has it. Nothing rests on it alone.
  explicit Confinement(bool isolated);

  /// Confines the calling process for good.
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
