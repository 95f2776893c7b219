#include "run/sandbox/sandbox.hpp"

#include <sys/socket.h>

#include <mutex>

#include "run/landlock.hpp"
#include "run/sandbox/bubblewrap.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

/// A check starts many sandboxes, so a bubblewrap that has failed is not tried again.
std::mutex failure_guard;
std::filesystem::path failed_bubblewrap;

}  // namespace

Sandbox::Sandbox(const Layout& layout, const Deadline& deadline)
    : scratch_bytes_(layout.scratch_bytes) {
  if (layout.isolated && start_in_namespaces(layout, deadline)) return;
  // The supervisor writes the program's files. If we did, a process that another thread is
  // starting could inherit one, and a file that is open for writing cannot be executed.
  const Request setup{.files = {layout.files.begin(), layout.files.end()}};
  if (!start(root_.emplace().launch(layout), &setup, deadline)) {
    throw Unavailable(
        tr("programs cannot be run on this machine: {}", printable(read_all(complaints_))));
  }
}

bool Sandbox::start_in_namespaces(const Layout& layout, const Deadline& deadline) {
  const auto bubblewrap = find_command("bwrap");
  if (!has_landlock()) {
    if (!bubblewrap) throw Unavailable(explain_absence());
  } else if (const std::lock_guard lock(failure_guard);
             !bubblewrap || *bubblewrap == failed_bubblewrap) {
    return false;
  }
  if (start(bubblewrap_launch(*bubblewrap, layout), nullptr, deadline)) return true;
  if (!has_landlock()) throw Unavailable(explain_refusal(read_all(complaints_)));
  const std::lock_guard lock(failure_guard);
  failed_bubblewrap = *bubblewrap;
  return false;
}

bool Sandbox::start(Launch launch, const Request* setup, const Deadline& deadline) {
  complaints_ = memory_file();
  {
    // Our copy of the far end must be closed before we listen, or a failed start would be silent.
    auto [near_end, far_end] = make_sockets();
    socket_ = std::move(near_end);
    std::vector<int> descriptors{far_end.get(), complaints_.get(), complaints_.get()};
    for (const Descriptor& file : launch.files) descriptors.push_back(file.get());
    process_.emplace(std::move(launch.command), descriptors);
    launch.files.clear();
  }
  if (exchange(setup, deadline)) return true;
  process_->wait(deadline);
  return false;
}

Sandbox::~Sandbox() {
  shutdown(socket_.get(), SHUT_RDWR);
  process_->wait();
}

std::optional<Reply> Sandbox::exchange(const Request* request, const Deadline& deadline,
                                       Streams* streams) {
  std::optional<Reply> reply;
  {
    const std::stop_callback hang_up(deadline.stop_token(),
                                     [this] { shutdown(socket_.get(), SHUT_RDWR); });
    bool sent = request == nullptr || send_message(socket_.get(), *request, deadline);
    if (sent && streams != nullptr) {
      sent = send_streams(socket_.get(), *streams);
      streams->output = {};
    }
    if (sent) reply = receive_reply(socket_.get(), deadline);
  }
  if (!reply || deadline.cancelled()) deadline.enforce();
  return reply;
}

Reply Sandbox::execute(Request request, const Deadline& deadline, Streams* streams) {
  request.has_streams = streams != nullptr;
  request.limits.scratch_bytes = scratch_bytes_;
  if (root_) {
    for (std::string& word : request.command) word = root_->real_word(word);
  }
  std::optional<Reply> reply = exchange(&request, deadline, streams);
  if (!reply) {
    throw Unavailable(tr("the sandbox was stopped in the middle of a run; try again. {}",
                         printable(read_all(complaints_))));
  }
  if (!reply->failure.empty()) {
    throw Unavailable(tr("the sandbox cannot run {}: {}", request.command.front(), reply->failure));
  }
  std::string& errors = reply->outcome.errors;
  if (root_) errors = root_->with_sandbox_paths(errors);
  return std::move(*reply);
}

}  // namespace upsolve::run
