#include "run/sandbox/sandbox.hpp"

#include <sys/socket.h>

#include "run/embedded.hpp"
#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

/// The supervisor alone, straight from memory.
Launch plain_launch(const std::filesystem::path& root) {
  Launch launch{.command = {"/proc/self/fd/3", root}};
  launch.files.push_back(memory_file(embedded("supervisor")));
  return launch;
}

}  // namespace

Sandbox::Sandbox(const Layout& layout, const Deadline& deadline)
    : scratch_bytes_(layout.scratch_bytes) {
  if (!layout.isolated) root_.emplace(absolute(std::filesystem::temp_directory_path()));
  {
    // Our copy of the far end must be closed before we listen, or a failed start would be silent.
    auto [near_end, far_end] = make_sockets();
    socket_ = std::move(near_end);

    Launch launch = root_ ? plain_launch(root_->path()) : bubblewrap_launch(layout);
    std::vector<int> descriptors{far_end.get(), complaints_.get(), complaints_.get()};
    for (const Descriptor& file : launch.files) descriptors.push_back(file.get());
    process_.emplace(std::move(launch.command), descriptors);
  }
  // Without isolation the supervisor writes the program's files. If we did, a process that another
  // thread is starting could inherit one, and a file that is open for writing cannot be executed.
  Request setup;
  if (root_) setup.files.assign(layout.files.begin(), layout.files.end());
  if (!exchange(root_ ? &setup : nullptr, deadline)) {
    process_->wait(deadline);
    const std::string complaint = read_all(complaints_);
    throw Unavailable(root_ ? "programs cannot be run on this machine: " + printable(complaint)
                            : explain_refusal(complaint));
  }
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
  for (std::string& word : request.command) {
    const std::string path = word + '/';
    if (root_ && (path.starts_with("/program/") || path.starts_with("/scratch/"))) {
      word.insert(0, root_->path());
    }
  }
  std::optional<Reply> reply = exchange(&request, deadline, streams);
  if (!reply) {
    throw Unavailable("the sandbox was stopped in the middle of a run; try again. " +
                      printable(read_all(complaints_)));
  }
  if (!reply->failure.empty()) {
    throw Unavailable("the sandbox cannot run " + request.command.front() + ": " + reply->failure);
  }
  std::string& errors = reply->outcome.errors;
  if (root_) errors = replaced(errors, root_->path().string(), "");
  return std::move(*reply);
}

}  // namespace upsolve::run
