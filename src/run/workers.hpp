// Programs that keep a runtime warm. Starting Python or a JVM costs 10 to 50 times as much as
// running a small solution in it, so a worker starts once and runs the solution again and again.
// Their sources are in workers/, and supervisor/worker.hpp tells how the supervisor drives them.
#pragma once

#include <vector>

#include "run/build/artifact.hpp"
#include "run/sandbox/protocol.hpp"

namespace upsolve::run {

bool has_worker(const Artifact& artifact);

/// The worker's own files, to go beside the program's. Java's are built at the first call.
std::vector<File> worker_files(const Artifact& artifact, const Deadline& deadline);

Profile worker_profile(const Artifact& artifact);

/// The command that starts the worker with the same runtime and flags as this fresh run's.
Command worker_command(const Artifact& artifact, Command fresh);

}  // namespace upsolve::run
