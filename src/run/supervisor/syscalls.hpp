// Which system calls can be made, as two seccomp filters.
//
// The first lists what compilers, runtimes and the supervisor need. Any other call fails with
// ENOSYS, which libraries handle. So there are no network sockets, ptrace, mounts, io_uring or
// System V memory. The kernel takes a while to compile a long filter, so the supervisor loads that
// one once, on itself. The second is short, and takes from each child what only its parent needs.
#pragma once

#include <linux/filter.h>
#include <sys/types.h>

#include <vector>

#include "run/sandbox/protocol.hpp"

namespace upsolve::run::supervisor {

using Filter = std::vector<sock_filter>;

/// What keeps a child from the rest of the machine.
enum class Isolation { none, landlock, namespaces };

Filter sandbox_filter();
Filter child_filter(Profile profile, Isolation isolation);

/// What a forking worker adds in each fork, to restrict it to Profile::program.
Filter fork_filter(pid_t worker);

/// Applies to this process and its descendants, and cannot be undone.
void load(const Filter& filter);

}  // namespace upsolve::run::supervisor
