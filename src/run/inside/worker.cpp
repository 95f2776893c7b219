#include "run/inside/worker.hpp"

#include <bit>
#include <stdexcept>

#include "run/inside/watch.hpp"

namespace upsolve::run::inside {
namespace {

/// The kernel's limit on a file is set for a worker's life, and the watch holds each run to its
/// own.
Allowance with_room_to_grow(Allowance allowance) {
  allowance.file_bytes = std::bit_ceil<std::uint64_t>(allowance.file_bytes);
  return allowance;
}

}  // namespace

Worker::Worker(const Request& request, const Confinement& confinement, int socket)
    : start_{.profile = request.profile,
             .warm = true,
             .command = request.command,
             .environment = request.environment,
             .allowance = with_room_to_grow(request.allowance)},
      socket_(socket),
      child_(start_, confinement) {
  Allowance to_start = request.allowance;
  to_start.seconds = 10;
  const Reply reply = watch(child_, to_start, socket_);
  if (!child_.alive())
    throw std::runtime_error("the worker did not start: " + reply.outcome.errors);
}

bool Worker::can_serve(const Request& request) const {
  return child_.alive() && request.command == start_.command &&
         request.allowance.stack_bytes == start_.allowance.stack_bytes &&
         request.allowance.file_bytes <= start_.allowance.file_bytes;
}

Reply Worker::run(const Request& request) {
  child_.run_again(request.input);
  Reply reply = watch(child_, request.allowance, socket_);
  reply.outcome.warm = true;
  reply.worker_lost = !child_.alive();
  return reply;
}

}  // namespace upsolve::run::inside
