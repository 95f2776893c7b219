// One long-lived sandbox. Setting up namespaces and mounts costs about ten times as much as running
// a small program, so bubblewrap starts once, and the supervisor inside it (see
// supervisor/main.cpp) forks a confined process for each request.
//
// Where bubblewrap is missing or cannot make namespaces, the same supervisor starts by itself, and
// Landlock and seccomp take the namespaces' place (see stand_in.hpp). A layout that is not isolated
// gets that too, with the limits and the watch but without Landlock.
#pragma once

#include <optional>

#include "run/sandbox/descriptor.hpp"
#include "run/sandbox/layout.hpp"
#include "run/sandbox/process.hpp"
#include "run/sandbox/protocol.hpp"
#include "run/sandbox/stand_in.hpp"

namespace upsolve::run {

class Sandbox {
 public:
  /// Throws Unavailable, with the cause and the remedy, where it cannot start, and Interrupted.
  explicit Sandbox(const Layout& layout, const Deadline& deadline = {});
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  /// Returns once every process of the sandbox has ended.
  ~Sandbox();

  /// Throws Unavailable if the command could not be started, which is no fault of the program's.
  /// Throws Interrupted at the deadline, after which the sandbox can only be destroyed.
  /// The output of `streams` is closed here once the sandbox has it.
  Reply execute(Request request, const Deadline& deadline = {}, Streams* streams = nullptr);

  std::int64_t scratch_bytes() const { return scratch_bytes_; }

 private:
  /// Returns false where only Landlock can isolate. Throws Unavailable if that cannot either.
  bool start_in_namespaces(const Layout& layout, const Deadline& deadline);
  /// Whether the supervisor came to be ready. If not, it has ended.
  bool start(Launch launch, const Request* setup, const Deadline& deadline);

  /// Sends the request, if there is one, and waits for a reply. Nothing if the supervisor is gone.
  std::optional<Reply> exchange(const Request* request, const Deadline& deadline,
                                Streams* streams = nullptr);

  std::int64_t scratch_bytes_;
  std::optional<StandIn> root_;  ///< Only without namespaces.
  Descriptor socket_;
  Descriptor complaints_;  ///< Standard error of bubblewrap and the supervisor.
  std::optional<Process> process_;
};

}  // namespace upsolve::run
