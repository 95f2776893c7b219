// Without a process namespace, a run can name any process of the user's. Landlock stops signals
// only from Linux 6.12 on, and never prlimit, so seccomp guards those calls.
//
// A filter lets through what is aimed at the run's first process. It cannot tell that process's
// forks from strangers, so in a run that may fork, it puts the other cases to the supervisor.
#pragma once

#include <sys/types.h>

#include "run/sandbox/descriptor.hpp"
#include "run/supervisor/syscalls.hpp"

namespace upsolve::run::supervisor {

/// Loads `filter` and the guard. Given a socket, it sends there the descriptor on which questions
/// will come. Without one, or where a container already takes such questions, the answer is no.
void load_with_signal_guard(Filter filter, const Descriptor& socket);

/// The other end of that socket. The result is closed if nothing was sent.
Descriptor receive_questions(const Descriptor& socket);

/// Lets one waiting call go on if it is aimed at a member of this process group.
void answer_question(const Descriptor& questions, pid_t group);

}  // namespace upsolve::run::supervisor
