// Programs that keep a runtime warm. Starting an interpreter or a virtual machine costs 10 to 50
// times as much as running a small solution in it, so a worker starts once and runs the solution
// many times. Its source lies beside its language's file, or in fork_server/ for C and C++, and
// supervisor/worker.hpp drives it.
#pragma once

#include <mutex>
#include <vector>

#include "run/build/artifact.hpp"
#include "run/sandbox/protocol.hpp"

namespace upsolve::run {

/// The files that a build makes of an embedded source, which is called `name` in it. With no
/// language, that is the source itself.
std::vector<File> built_from_embedded(std::string_view path, std::string_view name,
                                      std::string_view language, BuildOptions options);

/// Waits for the mutex. Throws Interrupted.
std::unique_lock<std::timed_mutex> lock_by(std::timed_mutex& guard, const Deadline& deadline);

/// Whether the program names nothing that only a fresh run does right.
bool suits(const WarmWorker& worker, const Artifact& artifact);

/// The worker's own files, to go beside the program's. One that has to be compiled is built with
/// the user's toolchain, since upsolve itself is built without that.
std::vector<File> worker_files(const WarmWorker& worker, const Artifact& artifact,
                               const Deadline& deadline);

/// A request for the worker, with the same runtime and flags as the command of a fresh run. The
/// program's own arguments are not in that command, and `argument_count` is their number.
Request worker_request(const WarmWorker& worker, Command fresh, std::size_t argument_count);

}  // namespace upsolve::run
