#include "run/supervisor/worker.hpp"

#include <bit>
#include <stdexcept>

#include "run/supervisor/usage.hpp"
#include "run/supervisor/watch.hpp"

namespace upsolve::run::supervisor {
namespace {

/// RLIMIT_FSIZE is fixed for a worker's life, so round it up to restart less often. Each run's own
/// limit is enforced by watch().
ResourceLimits with_rounded_file_limit(ResourceLimits limits) {
  limits.file_bytes = std::bit_ceil<std::uint64_t>(limits.file_bytes);
  return limits;
}

}  // namespace

Worker::Worker(const Request& request, const Confinement& confinement, int socket)
    : start_{.profile = request.profile,
             .warm = true,
             .command = request.command,
             .environment = request.environment,
             .limits = with_rounded_file_limit(request.limits)},
      socket_(socket),
      child_(start_, confinement) {
  ResourceLimits to_start = request.limits;
  to_start.seconds = 10;
  const Reply reply = watch(child_, to_start, socket_);
  if (!child_.alive())
    throw std::runtime_error("the worker did not start: " + reply.outcome.errors);
}

bool Worker::can_serve(const Request& request) const {
  return child_.alive() && request.command == start_.command &&
         request.limits.stack_bytes == start_.limits.stack_bytes &&
         request.limits.file_bytes <= start_.limits.file_bytes;
}

// A program can take its server's place, and runs may all end before the watch samples them.
void Worker::inspect_server() {
  const auto now = std::chrono::steady_clock::now();
  if (now - inspected_ < std::chrono::milliseconds(100)) return;
  inspected_ = now;
  const Usage usage = sample_usage(processes_of(child_.id(), true));
  if (usage.threads > 1 || usage.resident_bytes > start_.limits.resident_bytes)
    throw std::runtime_error("the fork server does more than serve");
}

Reply Worker::run(const Request& request) {
  if (start_.profile == Profile::fork_server) inspect_server();
  child_.run_again(request.input, request.warm_arguments);
  Reply reply = watch(child_, request.limits, socket_);
  reply.outcome.warm = true;
  reply.worker_lost = !child_.alive();
  return reply;
}

}  // namespace upsolve::run::supervisor
