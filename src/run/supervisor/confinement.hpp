// The restrictions that a child enters between fork and exec. Resource limits bound its stack,
// files and descriptors, Landlock says which files it may open, and seccomp takes away system
// calls. The rules are prepared once, so applying them is cheap.
//
// Time and memory are left to watch.hpp: RLIMIT_CPU counts whole seconds and may fire early, and
// RLIMIT_AS stops virtual machines from starting.
#pragma once

#include <map>
#include <optional>

#include "run/sandbox/protocol.hpp"
#include "run/supervisor/file_rules.hpp"
#include "run/supervisor/syscalls.hpp"

namespace upsolve::run::supervisor {

class Confinement {
 public:
  /// Also puts the calling process under the filter that holds for the whole sandbox.
  /// `readable` is for Isolation::landlock. In namespaces, Landlock is only a second guard, which
  /// is used where the kernel has it.
  Confinement(Isolation isolation, const std::vector<std::filesystem::path>& readable);

  /// Confines the calling process. This cannot be undone. The socket, if open, is for the
  /// signal guard.
  void apply(Profile profile, const ResourceLimits& limits, const Descriptor& socket) const;

  /// What the parent of a confined child must keep open while the child lives.
  std::vector<Descriptor> held_for(pid_t child) const;

  Isolation isolation() const { return isolation_; }

 private:
  Isolation isolation_;
  pid_t supervisor_;
  std::optional<FileRules> file_rules_;
  std::map<Profile, Filter> filters_;
};

}  // namespace upsolve::run::supervisor
