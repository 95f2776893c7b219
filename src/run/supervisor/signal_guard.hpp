// Without a process namespace, a run can name any process of the user's. Landlock stops signals
// only from Linux 6.12 on, and never prlimit, so seccomp guards those calls.
//
// A filter lets through what is aimed at the run's first process. It cannot tell that process's
// forks from strangers, so in a run that may fork, it puts the other cases to the supervisor.
//
// A fork server has a guard in every kind of sandbox, which also asks about each new process. The
// supervisor's answer costs far less than a filter that is loaded in each fork, and it does not
// rely on the server, which is a part of the user's program.
#pragma once

#include <sys/types.h>

#include "run/sandbox/descriptor.hpp"
#include "run/supervisor/syscalls.hpp"

namespace upsolve::run::supervisor {

/// Loads `filter` and the guard. Given a socket, it sends there the descriptor on which questions
/// will come. Without one, or where a container already takes such questions, the answer is no.
void load_with_signal_guard(Filter filter, const Descriptor& socket);

/// The same for a fork server. Throws where no questions can be asked.
void load_with_server_guard(const Filter& filter, const Descriptor& socket);

/// The other end of that socket. The result is closed if nothing was sent.
Descriptor receive_questions(const Descriptor& socket);

/// What the supervisor lets a run do when its guard asks.
struct Permits {
  pid_t group = 0;          ///< Its members may be signalled. It has the id of the first process.
  bool has_server = false;  ///< That process is a fork server, which may not be signalled.
  bool one_fork = true;     ///< The server may fork once more.
};

/// Lets one waiting call go on, or makes it fail.
void answer_question(const Descriptor& questions, Permits& permits);

}  // namespace upsolve::run::supervisor
