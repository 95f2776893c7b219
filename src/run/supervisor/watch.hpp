// Watching a run until it ends or passes a limit.
//
// The supervisor sleeps until the child ends, waking every few milliseconds to sample what it uses;
// most runs are over before the first sample. The kernel's totals at the end catch what happened
// between samples.
//
// There is no limit on elapsed time, which would depend on how busy the machine is. A run sleeps
// only while none of its threads wants a core, and that time has a limit of its own. In a dialogue,
// waiting for input is not sleep: upsolve hears of it, and ends a wait that is hopeless.
#pragma once

#include "run/sandbox/protocol.hpp"
#include "run/supervisor/child.hpp"

namespace upsolve::run::supervisor {

/// A worker that reports the end of its run within the limits is left alive.
/// Gives up, by throwing, as soon as `socket` is closed at its other end.
Reply watch(Child& child, const ResourceLimits& limits, int socket);

}  // namespace upsolve::run::supervisor
