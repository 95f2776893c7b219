// The supervisor: process 1 of a sandbox. It takes requests on standard input, which is a socket,
// and runs each in a new confined process. When the socket closes, however upsolve ended, it
// returns, and the kernel ends everything else in the sandbox.
//
// It is a program of its own because a fork costs time, and starts its peak memory, in proportion
// to the parent's size.
#include <malloc.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cstdio>
#include <exception>

#include "run/inside/child.hpp"
#include "run/inside/confinement.hpp"
#include "run/inside/scratch.hpp"
#include "run/inside/watch.hpp"
#include "run/protocol.hpp"

namespace upsolve::run::inside {
namespace {

constexpr int socket_to_upsolve = STDIN_FILENO;

Reply serve(Request request, const Confinement& confinement) {
  try {
    const Scratch scratch;
    scratch.put(std::exchange(request.files, {}));
    Child child(request, confinement);
    Reply reply = watch(child, request.allowance, socket_to_upsolve);
    if (request.profile == Profile::build && reply.outcome.succeeded()) {
      reply.files = scratch.collect();
    }
    return reply;
  } catch (const std::exception& error) {
    return {.failure = error.what()};
  }
}

void supervise() {
  // Programs run as the same user. This closes our memory and descriptors to them.
  checked(prctl(PR_SET_DUMPABLE, 0), "become non-dumpable");
  // With a fixed threshold, a large input or output goes back to the kernel as soon as it is freed.
  mallopt(M_MMAP_THRESHOLD, 128 << 10);
  const Confinement confinement;

  if (!send_message(socket_to_upsolve, Reply{})) return;
  while (auto request = receive_request(socket_to_upsolve)) {
    if (!send_message(socket_to_upsolve, serve(std::move(*request), confinement))) return;
  }
}

}  // namespace
}  // namespace upsolve::run::inside

int main() {
  try {
    upsolve::run::inside::supervise();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
