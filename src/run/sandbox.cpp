#include "run/sandbox.hpp"

#include <sys/socket.h>

#include <array>
#include <csignal>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::run {

Sandbox::Sandbox(const Layout& layout) {
  {
    // Our copy of the far end must be closed before we listen, or a failed start would be silent.
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a socket");
    socket_ = Descriptor(ends[0]);
    const Descriptor far_end(ends[1]);

    Launch launch = bubblewrap_launch(layout);
    std::vector<int> descriptors{far_end.get(), complaints_.get(), complaints_.get()};
    for (const Descriptor& file : launch.files) descriptors.push_back(file.get());
    bubblewrap_.emplace(std::move(launch.command), descriptors);
  }
  if (!receive_reply(socket_.get())) {
    bubblewrap_->wait();
    throw Unavailable(explain_refusal(read_all(complaints_)));
  }
}

Sandbox::~Sandbox() {
  shutdown(socket_.get(), SHUT_RDWR);
  bubblewrap_->wait();
}

Reply Sandbox::execute(const Request& request) {
  std::optional<Reply> reply;
  if (send_message(socket_.get(), request)) reply = receive_reply(socket_.get());
  if (cancelled_) return {.outcome = {.ending = Ending::signalled, .code = SIGKILL}};
  if (!reply) {
    throw Unavailable("the sandbox was stopped in the middle of a run; try again. " +
                      printable(read_all(complaints_)));
  }
  if (!reply->failure.empty()) {
    throw Unavailable("the sandbox cannot run " + request.command.front() + ": " + reply->failure);
  }
  return std::move(*reply);
}

void Sandbox::cancel() {
  cancelled_ = true;
  shutdown(socket_.get(), SHUT_RDWR);
}

}  // namespace upsolve::run
