// The supervisor: process 1 of a sandbox. It takes requests on standard input, which is a socket,
// and runs each in a new confined process or in a warm worker. When the socket closes, however
// upsolve ended, it ends what still runs and returns.
//
// It is a program of its own because a fork costs time, and starts its peak memory, in proportion
// to the parent's size.
//
// Without a sandbox, its argument is a private folder that stands in for the sandbox's root.
#include <malloc.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <optional>

#include "run/sandbox/protocol.hpp"
#include "run/supervisor/child.hpp"
#include "run/supervisor/confinement.hpp"
#include "run/supervisor/scratch.hpp"
#include "run/supervisor/watch.hpp"
#include "run/supervisor/worker.hpp"

namespace upsolve::run::supervisor {
namespace {

constexpr int kSocketToUpsolve = STDIN_FILENO;

class Supervisor {
 public:
  explicit Supervisor(bool isolated) : confinement_(isolated) {}

  Reply serve(Request request) {
    try {
      Streams streams = request.has_streams ? receive_streams(kSocketToUpsolve).value() : Streams();
      const Scratch scratch;
      scratch.put(std::exchange(request.files, {}));
      Reply reply = request.warm ? run_warm(request) : run_fresh(request, std::move(streams));
      if (request.profile == Profile::build && reply.outcome.succeeded()) {
        reply.files = scratch.collect();
      }
      reply.outcome.files = scratch.collect(request.wanted_files);
      return reply;
    } catch (const std::exception& error) {
      worker_.reset();
      return {.failure = error.what()};
    }
  }

 private:
  Reply run_fresh(Request& request, Streams streams) {
    worker_.reset();
    Child child(request, confinement_, std::move(streams));
    return watch(child, request.limits, kSocketToUpsolve);
  }

  Reply run_warm(const Request& request) {
    if (!worker_ || !worker_->can_serve(request)) {
      worker_.emplace(request, confinement_, kSocketToUpsolve);
    }
    return worker_->run(request);
  }

  Confinement confinement_;
  std::optional<Worker> worker_;
};

void set_environment() {
  const std::string scratch = std::filesystem::current_path();
  clearenv();
  setenv("PATH", "/usr/local/bin:/usr/bin:/bin", 1);
  setenv("HOME", scratch.c_str(), 1);
  setenv("TMPDIR", scratch.c_str(), 1);
  setenv("LANG", "C.UTF-8", 1);
  setenv("ONLINE_JUDGE", "1", 1);
  setenv("BOJ", "1", 1);
}

void supervise(const std::optional<StandInRoot>& root) {
  // Programs run as the same user. This closes our memory and descriptors to them.
  checked(prctl(PR_SET_DUMPABLE, 0), "become non-dumpable");
  closefrom(STDERR_FILENO + 1);
  checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
  // With a fixed threshold, a large input or output goes back to the kernel as soon as it is freed.
  mallopt(M_MMAP_THRESHOLD, 128 << 10);
  if (root) root->populate(receive_request(kSocketToUpsolve).value().files);
  set_environment();
  Supervisor supervisor(!root);

  if (!send_message(kSocketToUpsolve, Reply{})) return;
  while (auto request = receive_request(kSocketToUpsolve)) {
    if (!send_message(kSocketToUpsolve, supervisor.serve(std::move(*request)))) return;
  }
}

}  // namespace
}  // namespace upsolve::run::supervisor

int main(int count, char** arguments) {
  try {
    std::optional<upsolve::run::supervisor::StandInRoot> root;
    if (count > 1) root.emplace(arguments[1]);
    upsolve::run::supervisor::supervise(root);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
