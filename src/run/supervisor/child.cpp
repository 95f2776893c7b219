#include "run/supervisor/child.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>

namespace upsolve::run::supervisor {
namespace {

Descriptor file_of(const Filter& filter) {
  return memory_file(
      {reinterpret_cast<const char*>(filter.data()), filter.size() * sizeof(sock_filter)});
}

/// A seal against writing would do too, but older kernels then refuse even a shared map for
/// reading.
Descriptor read_only(const Descriptor& file) {
  checked(fchmod(file.get(), 0444), "protect the input");
  const std::string path = "/proc/self/fd/" + std::to_string(file.get());
  return Descriptor(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), "reopen the input"));
}

/// A fork could open its server's pipes again under /proc, which it cannot do with sockets.
Pipe channel_for(Profile profile) {
  if (profile != Profile::fork_server) return make_pipe();
  auto [reader, writer] = make_sockets();
  return {std::move(reader), std::move(writer)};
}

}  // namespace

Child::Child(Request& request, const Confinement& confinement, Streams streams)
    : input_(memory_file(std::exchange(request.input, {}))),
      input_reader_(read_only(input_)),
      streams_(std::move(streams)),
      may_fork_(request.profile != Profile::program),
      has_bounded_scratch_(confinement.isolation() == Isolation::namespaces) {
  if (request.warm) {
    // We keep both ends of each, so that a worker's death cannot kill us with SIGPIPE.
    commands_ = channel_for(request.profile);
    reports_ = channel_for(request.profile);
  }
  // So that what is written here cannot overwrite what was written through /dev/stdout.
  checked(fcntl(output_.get(), F_SETFL, O_APPEND), "prepare the output");

  const bool serves = request.profile == Profile::fork_server;
  const bool asks = serves || (may_fork_ && confinement.isolation() != Isolation::namespaces);
  auto [near_end, far_end] = asks ? make_sockets() : std::pair<Descriptor, Descriptor>();

  id_ = checked(fork(), "fork");
  if (id_ == 0) exec_command(request, confinement, far_end);
  far_end = {};
  errors_.writer = {};
  failure_.writer = {};
  streams_.output = {};
  ended_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
  if (ended_.get() < 0) {
    reap();
    throw std::runtime_error("cannot watch the process");
  }
  held_ = confinement.held_for(id_);
  permits_ = {.group = id_, .has_server = serves};
  if (asks) questions_ = receive_questions(near_end);
}

Child::~Child() {
  if (id_ != 0) reap();
}

void Child::run_again(std::string_view input, const std::string& arguments) {
  permits_.one_fork = true;
  // The worker's descriptors share their positions with ours.
  for (const Descriptor* file : {&input_, &output_}) {
    checked(ftruncate(file->get(), 0), "empty a stream");
    lseek(file->get(), 0, SEEK_SET);
  }
  write_all(input_, input);
  lseek(input_reader_.get(), 0, SEEK_SET);
  write_all(commands_.writer, "r" + arguments);
}

void Child::connect_worker(const Descriptor& filter) const {
  // All three were opened after the standard streams' files, so none is numbered below 6.
  for (int number = 3; const Descriptor* file : {&commands_.reader, &reports_.writer, &filter}) {
    if (file->get() >= 0) checked(dup2(file->get(), number++), "connect the worker");
  }
}

void Child::exec_command(Request& request, const Confinement& confinement,
                         const Descriptor& guard_socket) const {
  try {
    // These replace all that the supervisor inherited; its other descriptors close on exec.
    const Descriptor& input = request.has_streams ? streams_.input : input_reader_;
    const Descriptor& output = request.has_streams ? streams_.output : output_;
    checked(dup2(input.get(), STDIN_FILENO), "connect the input");
    checked(dup2(output.get(), STDOUT_FILENO), "connect the output");
    checked(dup2(errors_.writer.get(), STDERR_FILENO), "connect standard error");
    checked(setsid(), "leave the supervisor's process group");
    const bool filters_its_forks = request.warm && request.profile == Profile::forking_worker;
    const Descriptor filter = filters_its_forks ? file_of(fork_filter(getpid())) : Descriptor();
    confinement.apply(request.profile, request.limits, guard_socket);
    if (request.warm) connect_worker(filter);

    for (std::string& setting : request.environment) putenv(setting.data());
    std::vector<char*> arguments;
    arguments.reserve(request.command.size() + 1);
    for (std::string& word : request.command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    checked(execv(arguments[0], arguments.data()), "exec");
  } catch (const std::exception& error) {
    write_all(failure_.writer, error.what());
  }
  _exit(127);
}

Child::Exit Child::reap() {
  // The child may not have made its group yet. Nothing can leave the group, or fork away from this.
  kill(id_, SIGKILL);
  kill(-id_, SIGKILL);
  Exit ended;
  wait4(std::exchange(id_, 0), &ended.status, 0, &ended.usage);
  while (waitpid(-1, nullptr, __WALL) > 0) {
  }
  return ended;
}

Child::Exit Child::finish() {
  const Exit ended = reap();
  const std::string failure = read_all(failure_.reader);
  if (!failure.empty()) throw std::runtime_error(failure);
  return ended;
}

}  // namespace upsolve::run::supervisor
