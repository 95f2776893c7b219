#include "run/sandbox/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <future>
#include <sstream>

#include "run/sandbox/descriptor.hpp"

namespace upsolve::run {
namespace {

pid_t spawn(std::vector<std::string> command, const std::vector<int>& descriptors) {
  // Copies above the final numbers, so that putting one in its place cannot overwrite another.
  const int count = static_cast<int>(descriptors.size());
  std::vector<Descriptor> copies;
  copies.reserve(count);
  for (const int number : descriptors) {
    copies.emplace_back(checked(fcntl(number, F_DUPFD_CLOEXEC, count), "copy a descriptor"));
  }
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int place = 0; place < count; ++place) {
    posix_spawn_file_actions_adddup2(&actions, copies[place].get(), place);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, count);

  // Ignored and blocked signals are inherited, and would change how programs end.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  pid_t id = 0;
  const int error =
      posix_spawn(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "start " + command[0]);
  return id;
}

}  // namespace

Process::Process(std::vector<std::string> command, const std::vector<int>& descriptors) {
  std::packaged_task<pid_t()> start([&] { return spawn(std::move(command), descriptors); });
  const std::shared_future<pid_t> started = start.get_future();
  parent_ = std::async(std::launch::async, [start = std::move(start), started]() mutable {
    start();
    try {
      // The child is left unreaped, so that its id cannot pass to another process before the kill.
      siginfo_t ending;
      TEMP_FAILURE_RETRY(waitid(P_PID, started.get(), &ending, WEXITED | WNOWAIT));
    } catch (const std::exception&) {
      return;  // There is no child, and the constructor throws the reason.
    }
  });
  id_ = started.get();
}

Process::~Process() {
  kill(-id_, SIGKILL);
  parent_.wait();
  waitpid(id_, nullptr, 0);
}

void Process::wait(const Deadline& deadline) {
  while (parent_.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
    deadline.enforce();
}

std::optional<std::filesystem::path> find_command(std::string_view name) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/usr/local/bin:/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    // A relative entry would let a file among the solutions run outside the sandbox.
    if (!folder.starts_with('/')) continue;
    std::error_code missing;
    auto command = std::filesystem::canonical(std::filesystem::path(folder) / name, missing);
    if (missing || !is_regular_file(command) || access(command.c_str(), X_OK) != 0) continue;
    // ccache stands in front of a compiler under the compiler's name.
    if (command.filename() != "ccache") return command;
  }
  return std::nullopt;
}

std::string output_of(std::vector<std::string> command, const Deadline& deadline) {
  const Descriptor nothing(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null"));
  const Descriptor output = memory_file();
  Process(std::move(command), {nothing.get(), output.get(), nothing.get()}).wait(deadline);
  return read_all(output);
}

}  // namespace upsolve::run
