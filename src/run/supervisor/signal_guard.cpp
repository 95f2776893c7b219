#include "run/supervisor/signal_guard.hpp"

#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <bit>
#include <cstddef>

#include "run/sandbox/protocol.hpp"

namespace upsolve::run::supervisor {
namespace {

/// Instructions that go on to the next for every call but those aimed at another process. They are
/// written out because they are made for each run, and libseccomp takes longer than a small run.
Filter guard(std::uint32_t otherwise) {
  // The sandbox's filter has checked the architecture. To the calls, 0 is the caller or its group.
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint16_t kLoad = BPF_LD | BPF_W | BPF_ABS;
  constexpr std::uint16_t kIfEqual = BPF_JMP | BPF_JEQ | BPF_K;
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

bool load_asking_guard(const Descriptor& socket) {
  Filter filter = guard(SECCOMP_RET_USER_NOTIF);
  filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  const Descriptor questions(static_cast<int>(
      syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program)));
  // Descriptors travel in threes.
  const auto copy = [&] { return Descriptor(dup(questions.get())); };
  return questions.get() >= 0 && send_streams(socket.get(), {copy(), copy(), copy()});
}

}  // namespace

void load_with_signal_guard(Filter filter, const Descriptor& socket) {
  if (socket.get() < 0 || !load_asking_guard(socket)) {
    const Filter refusing = guard(SECCOMP_RET_ERRNO | EPERM);
    filter.insert(filter.begin(), refusing.begin(), refusing.end());
  }
  load(filter);
}

Descriptor receive_questions(const Descriptor& socket) {
  return receive_streams(socket.get()).value_or(Streams()).control;
}

void answer_question(const Descriptor& questions, pid_t group) {
  seccomp_notif question{};
  // Either call fails if the process that asked has been killed.
  if (ioctl(questions.get(), SECCOMP_IOCTL_NOTIF_RECV, &question) < 0) return;
  const auto target = static_cast<pid_t>(question.data.args[0]);
  seccomp_notif_resp answer{.id = question.id};
  if (target == -group || (target > 0 && getpgid(target) == group)) {
    answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  } else {
    answer.error = -EPERM;
  }
  ioctl(questions.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

}  // namespace upsolve::run::supervisor
