// The warm worker of C and C++, which is linked into each program. Most of a small run's time goes
// into exec and the start of the C library, so a worker does those once, and forks for each run
// before any static constructor. supervisor/worker.hpp has the protocol.
//
// A program may define its own `read` or `fork`, so of the C library this calls only `syscall`.
// A program may also reach past its arrays, so this has no variables among the program's: its one
// buffer is the value of the environment variable that asks for a server.
#include "run/fork_server/fork_server.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace upsolve::run {

/// std::locale::classic, where the program has it. Its first call builds the tables that every use
/// of streams begins with, which is a tenth of a small run, and the same whoever calls it.
[[gnu::weak]] const void* classic_locale() asm("_ZNSt6locale7classicEv");

namespace {

constexpr int kCommands = 3;
constexpr int kReports = 4;

/// Removes the server's variable from the environment, and returns its value. Null in a fresh run.
char* take_buffer(char** environment) {
  for (; *environment != nullptr; ++environment) {
    char* rest = *environment;
    const char* wanted = kForkServerVariable;
    for (; *wanted != '\0' && *rest == *wanted; ++wanted) ++rest;
    if (*wanted != '\0') continue;
    for (; *environment != nullptr; ++environment) environment[0] = environment[1];
    return rest;
  }
  return nullptr;
}

/// As in the C library's fork, the kernel updates the thread's id at `thread_id`. Architectures
/// differ in which of the last two arguments is that place, and ignore the other.
long fork_process(int* thread_id) {
  const long child = syscall(SYS_clone, CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID | SIGCHLD, 0, 0,
                             thread_id, thread_id);
  if (child < 0) syscall(SYS_exit_group, 127);
  return child;
}

void report_the_end_of(long child, char* buffer) {
  int status = 0;
  syscall(SYS_wait4, child, &status, 0, buffer + 2);
  buffer[0] = static_cast<char>(status >> 8);
  buffer[1] = static_cast<char>(status);
  syscall(SYS_write, kReports, buffer, 2 + sizeof(rusage));
}

/// Returns only in a fork, with the run's command in the buffer.
[[gnu::noinline]] void serve(char* buffer) {
  int* thread_id = nullptr;
  syscall(SYS_prctl, PR_GET_TID_ADDRESS, &thread_id);
  // This closes the server's memory and descriptors to its forks. Without namespaces it is refused,
  // and Landlock does the same.
  syscall(SYS_prctl, PR_SET_DUMPABLE, 0);
  if (classic_locale != nullptr) classic_locale();

  // The first fork only shows that forking works here, and its report says that we are ready.
  long child = fork_process(thread_id);
  if (child == 0) syscall(SYS_exit_group, 0);
  while (child != 0) {
    report_the_end_of(child, buffer);
    // The supervisor answers no sooner than the next run, so this is where the server waits.
    child = fork_process(thread_id);
  }
  if (syscall(SYS_read, kCommands, buffer, kForkServerBufferBytes) <= 0) syscall(SYS_exit_group, 0);
  syscall(SYS_close, kCommands);
  syscall(SYS_close, kReports);
  syscall(SYS_prctl, PR_SET_DUMPABLE, 1);
  syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL);
  errno = 0;
}

/// The C library has already passed on the count, so a server starts with as many arguments as its
/// runs will have.
void start(int count, char** arguments, char** environment) {
  char* buffer = take_buffer(environment);
  if (buffer == nullptr) return;
  serve(buffer);
  char* next = buffer + 1;
  for (int at = 1; at < count; ++at) {
    arguments[at] = next;
    while (*next++ != '\0') continue;
  }
}

}  // namespace

/// The C library calls this when it is ready, before any constructor. Builds ask the linker for it.
extern "C" [[gnu::section(".preinit_array")]] void (*upsolve_fork_server)(int, char**, char**);
void (*upsolve_fork_server)(int, char**, char**) = start;

}  // namespace upsolve::run
