// A runtime that stays alive between runs, as the supervisor sees it.
//
// A worker is confined like any child, and keeps its standard streams for life. It also has two
// pipes. When it is ready, it writes two bytes to descriptor 4. For each run the supervisor refills
// the input, empties the output and writes a byte to descriptor 3, with the program's arguments
// after it, each ended by a zero byte. That is one write of at most 4,096 bytes, so one read gets
// it. The worker runs the program and answers with two bytes, the status as wait gives it, high
// byte first. The run's rusage may follow in the same write. If the worker ends instead, its own
// ending is the run's. Under Profile::forking_worker, descriptor 5 holds a seccomp filter for its
// forks.
//
// The program could forge all this. So workers have a sandbox of their own, and a fresh run
// must confirm each of their failures.
#pragma once

#include <chrono>

#include "run/supervisor/child.hpp"

namespace upsolve::run::supervisor {

class Worker {
 public:
  /// Starts the request's command, without its input, and waits for it. Throws if it is not ready.
  Worker(const Request& request, const Confinement& confinement, int socket);

  /// Whether it is alive, and was started as this request would start it.
  bool can_serve(const Request& request) const;

  Reply run(const Request& request);

 private:
  /// Throws if a fork server keeps more than itself between runs.
  void inspect_server();

  Request start_;
  int socket_;
  Child child_;
  std::chrono::steady_clock::time_point inspected_ = std::chrono::steady_clock::now();
};

}  // namespace upsolve::run::supervisor
