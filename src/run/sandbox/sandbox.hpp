// One long-lived sandbox. Setting up namespaces and mounts costs about ten times as much as running
// a small program, so bubblewrap starts once, and the supervisor inside it (see
// supervisor/main.cpp) forks a confined process for each request.
//
// A layout that is not isolated gets the same supervisor, limits and watch without bubblewrap. A
// private folder then stands in for the root, in the words that begin with /program or /scratch.
#pragma once

#include <optional>

#include "run/sandbox/bubblewrap.hpp"
#include "run/sandbox/descriptor.hpp"
#include "run/sandbox/process.hpp"
#include "run/sandbox/protocol.hpp"
#include "support/files.hpp"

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
  /// Sends the request, if there is one, and waits for a reply. Nothing if the supervisor is gone.
  std::optional<Reply> exchange(const Request* request, const Deadline& deadline,
                                Streams* streams = nullptr);

  std::int64_t scratch_bytes_;
  std::optional<TemporaryFolder> root_;  ///< Only without isolation.
  Descriptor socket_;
  Descriptor complaints_ = memory_file();  ///< Standard error of bubblewrap and the supervisor.
  std::optional<Process> process_;
};

}  // namespace upsolve::run
