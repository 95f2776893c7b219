#include "run/supervisor/syscalls.hpp"

#include <fcntl.h>
#include <linux/close_range.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <initializer_list>
#include <memory>

#include "run/sandbox/descriptor.hpp"

namespace upsolve::run::supervisor {
namespace {

// clang-format off
constexpr const char* kNeededCalls[] = {
    // Descriptors.
    "read", "readv", "pread64", "preadv", "write", "writev", "pwrite64", "pwritev", "lseek",
    "close", "close_range", "dup", "dup2", "dup3", "fcntl", "pipe", "pipe2", "sendto",
    "recvfrom", "ftruncate", "fsync", "fdatasync", "fadvise64", "flock", "memfd_create",
    // Files. Not their modes, owners or times: as root, a program owns the host's /dev/null.
    "open", "openat", "creat", "stat", "lstat", "fstat", "newfstatat", "statx", "statfs", "fstatfs",
    "access", "faccessat", "faccessat2", "readlink", "readlinkat", "getdents64", "getcwd", "chdir",
    "fchdir", "mkdir", "mkdirat", "rmdir", "unlink", "unlinkat", "rename", "renameat", "renameat2",
    "umask",
    // Only for the supervisor, which makes each input read-only and is sent a dialogue's pipes,
    // and for a child while it sets up its signal guard.
    "fchmod", "recvmsg", "sendmsg", "seccomp",
    // Memory.
    "brk", "mmap", "munmap", "mremap", "mprotect", "madvise", "mincore", "msync", "membarrier",
    // Processes and threads. The flags of clone3 are hidden from a filter; libc falls back on clone.
    "clone", "fork", "vfork", "execve", "exit", "exit_group", "wait4", "waitid", "pidfd_open",
    "setsid", "futex", "set_tid_address", "set_robust_list", "rseq", "arch_prctl", "prctl",
    "sched_yield", "getrlimit", "setrlimit", "prlimit64",
    // Landlock, by which a process can only give up rights.
    "landlock_create_ruleset", "landlock_add_rule", "landlock_restrict_self",
    // Signals.
    "kill", "tkill", "tgkill", "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "rt_sigpending",
    "rt_sigsuspend", "rt_sigtimedwait", "sigaltstack", "restart_syscall",
    // Time and waiting.
    "clock_gettime", "clock_getres", "gettimeofday", "time", "times", "getrusage", "nanosleep",
    "clock_nanosleep", "pause", "alarm", "setitimer", "getitimer", "poll", "ppoll", "select",
    "pselect6", "epoll_create", "epoll_create1", "epoll_ctl", "epoll_wait", "epoll_pwait",
    "eventfd2",
    // Queries.
    "getpid", "getppid", "gettid", "getpgrp", "getpgid",
    "getuid", "geteuid", "getgid", "getegid", "getgroups",
    "capget", "uname", "sysinfo", "getcpu", "getrandom", "getpriority", "sched_getaffinity",
    "sched_getparam", "sched_getscheduler", "sched_get_priority_min", "sched_get_priority_max",
};
// clang-format on

scmp_arg_cmp bits_are(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

/// The kernel ignores the upper half of an int argument, so a filter must too.
scmp_arg_cmp int_is(unsigned argument, unsigned value) {
  return bits_are(argument, 0xffffffff, value);
}

class Rules {
 public:
  explicit Rules(std::uint32_t otherwise) : context_(seccomp_init(otherwise), seccomp_release) {}

  void allow(const char* call, std::initializer_list<scmp_arg_cmp> when = {}) {
    add(SCMP_ACT_ALLOW, call, when);
  }
  void refuse(const char* call, std::initializer_list<scmp_arg_cmp> when = {}) {
    add(SCMP_ACT_ERRNO(EPERM), call, when);
  }
  /// The call does nothing, and gives this error, or success for 0.
  void answer(const char* call, int error) { add(SCMP_ACT_ERRNO(error), call, {}); }

  Filter compile() const {
    const Descriptor file = memory_file();
    require(seccomp_export_bpf(context_.get(), file.get()), "compile a seccomp filter");
    const std::string code = read_all(file);
    Filter filter(code.size() / sizeof(sock_filter));
    std::memcpy(filter.data(), code.data(), code.size());
    return filter;
  }

 private:
  static void require(int result, const char* action) {
    if (result < 0) throw std::system_error(-result, std::generic_category(), action);
  }
  void add(std::uint32_t action, const char* call, std::initializer_list<scmp_arg_cmp> when) {
    require(seccomp_rule_add_array(context_.get(), action, seccomp_syscall_resolve_name(call),
                                   when.size(), when.begin()),
            call);
  }

  std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

void protect_process(Rules& rules, pid_t process) {
  for (const char* call : {"kill", "tkill", "tgkill", "prlimit64"}) {
    rules.refuse(call, {int_is(0, process)});
  }
}

/// These two only repeat what clone does.
void refuse_old_forks(Rules& rules) {
  rules.refuse("fork");
  rules.refuse("vfork");
}

void refuse_processes(Rules& rules) {
  refuse_old_forks(rules);
  rules.refuse("clone", {bits_are(0, CLONE_THREAD, 0)});
}

/// What read-only mounts would refuse, and Landlock allows, at least in its early versions.
void protect_files(Rules& rules) {
  for (const auto& [call, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    rules.refuse(call, {bits_are(flags, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC)});
    // This mode neither reads nor writes, so Landlock lets it open any file.
    rules.refuse(call, {bits_are(flags, O_ACCMODE, O_ACCMODE)});
  }
  // A lease makes other processes wait when they open the file.
  rules.refuse("fcntl", {int_is(1, F_SETLEASE)});
}

/// Where scratch is a plain folder, the supervisor must be able to measure and to empty it.
void keep_folders_open(Rules& rules) {
  for (const scmp_datum_t right : {S_IRUSR, S_IWUSR, S_IXUSR}) {
    rules.refuse("mkdir", {bits_are(1, right, 0)});
    rules.refuse("mkdirat", {bits_are(2, right, 0)});
    rules.refuse("umask", {bits_are(0, right, right)});
  }
}

/// A removed file is found among the descriptors that a process shows under /proc.
void keep_descriptors_in_view(Rules& rules) {
  rules.refuse("prctl", {int_is(0, PR_SET_DUMPABLE)});
  rules.refuse("clone", {bits_are(0, CLONE_THREAD | CLONE_FILES, CLONE_THREAD)});
  rules.refuse("close_range", {bits_are(2, CLOSE_RANGE_UNSHARE, CLOSE_RANGE_UNSHARE)});
}

}  // namespace

Filter sandbox_filter() {
  Rules rules(SCMP_ACT_ERRNO(ENOSYS));
  for (const char* call : kNeededCalls) rules.allow(call);
  // Other requests change a file's attributes, or name a process to be sent SIGIO.
  for (const unsigned request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    rules.allow("ioctl", {int_is(1, request)});
  }
  for (const unsigned request : {SECCOMP_IOCTL_NOTIF_RECV, SECCOMP_IOCTL_NOTIF_SEND}) {
    rules.allow("ioctl", {int_is(1, request)});
  }
  // Go's linker and Mono give up on the usual answer.
  rules.answer("fallocate", EOPNOTSUPP);
  rules.answer("sched_setscheduler", 0);
  // Some runtimes and compilers need a socket pair. Its ends reach only each other.
  for (const int type : {SOCK_STREAM, SOCK_SEQPACKET}) {
    rules.allow("socketpair", {int_is(0, AF_UNIX), bits_are(1, 0xf, type)});
  }
  return rules.compile();
}

Filter child_filter(Profile profile, Isolation isolation) {
  Rules rules(SCMP_ACT_ALLOW);

  if (isolation == Isolation::namespaces) {
    // The supervisor is the only other process that a program can name.
    protect_process(rules, getpid());
  } else {
    rules.refuse("prctl", {int_is(0, PR_SET_PDEATHSIG), {1, SCMP_CMP_NE, SIGKILL, 0}});
    rules.refuse("pidfd_open");
    protect_files(rules);
    if (profile == Profile::build) keep_folders_open(rules);
    keep_descriptors_in_view(rules);
  }
  // A run is found, measured and ended as one process group.
  rules.refuse("setsid");
  for (const unsigned command : {F_SETOWN, F_SETOWN_EX})
    rules.refuse("fcntl", {int_is(1, command)});

  // Shared memory stays allocated when it is no longer resident, where the watch cannot see it.
  constexpr scmp_datum_t kSharedMemory = MAP_SHARED | MAP_ANONYMOUS;
  rules.refuse("memfd_create");
  rules.refuse("mmap", {bits_are(3, kSharedMemory, kSharedMemory)});

  rules.refuse("fchmod");
  rules.refuse("recvmsg");
  rules.answer("sendmsg", ENOSYS);
  rules.answer("seccomp", ENOSYS);
  // A folder that its owner cannot enter would outlast the emptying of scratch.
  if (profile != Profile::build) {
    rules.refuse("mkdir");
    rules.refuse("mkdirat");
  }

  if (profile == Profile::program) {
    refuse_processes(rules);
  } else {
    rules.refuse("clone", {bits_are(0, CLONE_NEWUSER, CLONE_NEWUSER)});
  }
  if (profile == Profile::fork_server) refuse_old_forks(rules);
  return rules.compile();
}

Filter fork_filter(pid_t worker) {
  Rules rules(SCMP_ACT_ALLOW);
  refuse_processes(rules);
  protect_process(rules, worker);
  return rules.compile();
}

void load(const Filter& filter) {
  const sock_fprog program{static_cast<unsigned short>(filter.size()),
                           const_cast<sock_filter*>(filter.data())};
  checked(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), "load a seccomp filter");
}

}  // namespace upsolve::run::supervisor
