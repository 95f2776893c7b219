#include "run/supervisor/signal_guard.hpp"

#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <bit>
#include <cstddef>
#include <stdexcept>
#include <utility>

#include "run/sandbox/protocol.hpp"

namespace upsolve::run::supervisor {
namespace {

constexpr std::uint16_t kLoad = BPF_LD | BPF_W | BPF_ABS;
constexpr std::uint16_t kIfEqual = BPF_JMP | BPF_JEQ | BPF_K;
constexpr std::uint16_t kIfAnyBit = BPF_JMP | BPF_JSET | BPF_K;

/// Instructions that go on to the next for every call but those aimed at another process. They are
/// written out because they are made for each run, and libseccomp takes longer than a small run.
Filter guard(std::uint32_t otherwise) {
  // The sandbox's filter has checked the architecture. To the calls, 0 is the caller or its group.
  static_assert(std::endian::native == std::endian::little);
  return {
      BPF_STMT(kLoad, offsetof(seccomp_data, nr)),
      BPF_JUMP(kIfEqual, SYS_kill, 3, 0),
      BPF_JUMP(kIfEqual, SYS_tkill, 2, 0),
      BPF_JUMP(kIfEqual, SYS_tgkill, 1, 0),
      BPF_JUMP(kIfEqual, SYS_prlimit64, 0, 4),
      BPF_STMT(kLoad, offsetof(seccomp_data, args)),
      BPF_JUMP(kIfEqual, 0, 2, 0),
      BPF_JUMP(kIfEqual, static_cast<std::uint32_t>(getpid()), 1, 0),
      BPF_STMT(BPF_RET | BPF_K, otherwise),
  };
}

/// Instructions that ask about every signal, another process's limits, and every new process.
Filter server_guard() {
  return {
      BPF_STMT(kLoad, offsetof(seccomp_data, nr)),
      BPF_JUMP(kIfEqual, SYS_kill, 8, 0),
      BPF_JUMP(kIfEqual, SYS_tkill, 7, 0),
      BPF_JUMP(kIfEqual, SYS_tgkill, 6, 0),
      BPF_JUMP(kIfEqual, SYS_prlimit64, 0, 2),
      BPF_STMT(kLoad, offsetof(seccomp_data, args)),
      BPF_JUMP(kIfEqual, 0, 4, 3),
      BPF_JUMP(kIfEqual, SYS_clone, 0, 3),
      BPF_STMT(kLoad, offsetof(seccomp_data, args)),
      BPF_JUMP(kIfAnyBit, CLONE_THREAD, 1, 0),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF),
  };
}

bool load_asking_guard(Filter filter, const Descriptor& socket) {
  filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  const Descriptor questions(static_cast<int>(
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program)));
  // Descriptors travel in threes.
  const auto copy = [&] { return Descriptor(dup(questions.get())); };
  return questions.get() >= 0 && send_streams(socket.get(), {copy(), copy(), copy()});
}

bool use_permit(const seccomp_notif& question, Permits& permits) {
  const pid_t first = permits.group;
  if (question.data.nr == SYS_clone)
    return std::cmp_equal(question.pid, first) && std::exchange(permits.one_fork, false);
  const auto target = static_cast<pid_t>(question.data.args[0]);
  if (target == first || target == -first) return !permits.has_server;
  return target > 0 && getpgid(target) == first;
}

}  // namespace

void load_with_signal_guard(Filter filter, const Descriptor& socket) {
  if (socket.get() < 0 || !load_asking_guard(guard(SECCOMP_RET_USER_NOTIF), socket)) {
    const Filter refusing = guard(SECCOMP_RET_ERRNO | EPERM);
    filter.insert(filter.begin(), refusing.begin(), refusing.end());
  }
  load(filter);
}

void load_with_server_guard(const Filter& filter, const Descriptor& socket) {
  if (!load_asking_guard(server_guard(), socket))
    throw std::runtime_error("a fork server cannot be guarded here");
  load(filter);
}

Descriptor receive_questions(const Descriptor& socket) {
  return receive_streams(socket.get()).value_or(Streams()).control;
}

void answer_question(const Descriptor& questions, Permits& permits) {
  seccomp_notif question{};
  // Either call fails if the process that asked has been killed.
  if (ioctl(questions.get(), SECCOMP_IOCTL_NOTIF_RECV, &question) < 0) return;
  const auto answer = [&](seccomp_notif_resp reply) {
    return ioctl(questions.get(), SECCOMP_IOCTL_NOTIF_SEND, &reply) == 0;
  };
  // Before Linux 5.5 a call cannot be let go on, and must not be left waiting.
  if (!use_permit(question, permits) ||
      !answer({.id = question.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE}))
    answer({.id = question.id, .error = -EPERM});
}

}  // namespace upsolve::run::supervisor
