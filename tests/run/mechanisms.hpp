// What this machine offers a sandbox, and how to take Landlock away.
#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <cstddef>
#include <functional>
#include <future>

#include "run/sandbox/descriptor.hpp"
#include "run/sandbox/process.hpp"

namespace upsolve::run {

inline bool has_namespaces() {
  const auto bubblewrap = find_command("bwrap");
  return bubblewrap && output_of({*bubblewrap, "--unshare-all", "--unshare-user", "--ro-bind", "/",
                                  "/", "--proc", "/proc", "/bin/echo"}) == "\n";
}

/// For the work and all that it starts, the kernel has no Landlock.
inline void without_landlock(const std::function<void()>& work) {
  std::async(std::launch::async, [&] {
    std::array<sock_filter, 5> filter{{
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, SYS_landlock_create_ruleset, 0, 2),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, SYS_landlock_restrict_self, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    }};
    const sock_fprog program{filter.size(), filter.data()};
    checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up privileges");
    checked(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), "hide Landlock");
    work();
  }).get();
}

}  // namespace upsolve::run
