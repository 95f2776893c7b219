#include "run/inside/worker.hpp"

#include <stdexcept>

#include "run/inside/watch.hpp"

namespace upsolve::run::inside {

Worker::Worker(const Request& request, const Confinement& confinement, int socket)
    : start_{.profile = request.profile,
             .warm = true,
             .command = request.command,
             .allowance = request.allowance},
      socket_(socket),
      child_(start_, confinement) {
  Allowance to_start = request.allowance;
  to_start.seconds = 10;
  const Reply reply = watch(child_, to_start, socket_);
  if (!child_.alive()) throw std::runtime_error("the worker did not start: " + reply.last_errors);
}

bool Worker::can_serve(const Request& request) const {
  return child_.alive() && request.command == start_.command &&
         request.allowance.stack_bytes == start_.allowance.stack_bytes;
}

Reply Worker::run(const Request& request) {
  child_.run_again(request.input);
  Reply reply = watch(child_, request.allowance, socket_);
  reply.outcome.warm = true;
  reply.worker_lost = !child_.alive();
  return reply;
}

}  // namespace upsolve::run::inside
