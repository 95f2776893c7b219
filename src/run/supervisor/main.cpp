// The supervisor: the first process of a sandbox. It takes requests on standard input, which is a
// socket, and runs each in a new confined process or in a warm worker. When the socket closes,
// however upsolve ended, it ends what still runs and returns.
//
// It is a program of its own because a fork costs time, and starts its peak memory, in proportion
// to the parent's size.
//
// In namespaces it has no arguments. Otherwise the first is a private folder that stands in for the
// root. Any others are the paths outside it that Landlock is to let programs read; with none,
// programs are not isolated.
#include <malloc.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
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
  explicit Supervisor(Confinement confinement) : confinement_(std::move(confinement)) {}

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
  // Node.js does not start if OpenSSL's settings exist but cannot be read.
  setenv("OPENSSL_CONF", "/dev/null", 1);
}

void supervise(std::vector<std::filesystem::path> arguments) {
  // A signal to all of a session's processes must leave us to clean up once upsolve has gone.
  // Unlike an ignored signal, a handler is not passed on to programs.
  for (const int signal : {SIGHUP, SIGINT, SIGTERM}) std::signal(signal, [](int) {});
  std::optional<StandInRoot> root;
  if (!arguments.empty()) root.emplace(arguments.front());
  const Isolation isolation = !root                  ? Isolation::namespaces
                              : arguments.size() > 1 ? Isolation::landlock
                                                     : Isolation::none;
  umask(S_IWGRP | S_IWOTH);
  // Programs run as the same user. This closes our memory and descriptors to them.
  checked(prctl(PR_SET_DUMPABLE, 0), "become non-dumpable");
  closefrom(STDERR_FILENO + 1);
  checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
  // With a fixed threshold, a large input or output goes back to the kernel as soon as it is freed.
  mallopt(M_MMAP_THRESHOLD, 128 << 10);
  if (root) {
    root->populate(receive_request(kSocketToUpsolve).value().files);
    arguments.front() /= "program";
  }
  set_environment();
  Supervisor supervisor(Confinement(isolation, arguments));

  if (!send_message(kSocketToUpsolve, Reply{})) return;
  while (auto request = receive_request(kSocketToUpsolve)) {
    if (!send_message(kSocketToUpsolve, supervisor.serve(std::move(*request)))) return;
  }
}

}  // namespace
}  // namespace upsolve::run::supervisor

int main(int count, char** arguments) {
  try {
    upsolve::run::supervisor::supervise({arguments + 1, arguments + count});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
