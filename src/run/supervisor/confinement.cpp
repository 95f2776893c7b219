#include "run/supervisor/confinement.hpp"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "run/landlock.hpp"
#include "run/supervisor/signal_guard.hpp"

namespace upsolve::run::supervisor {
namespace {

/// Under no_new_privs, not even root gets them back by executing a program.
void drop_capabilities() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  checked(syscall(SYS_capset, &header, none.data()), "give up capabilities");
}

enum class Raising { refused, allowed };

void set_limit(int resource, rlim_t wanted, Raising raising = Raising::refused) {
  rlimit limit{};
  checked(getrlimit(resource, &limit), "read a resource limit");
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  if (raising == Raising::refused) limit.rlim_max = limit.rlim_cur;
  checked(setrlimit(resource, &limit), "set a resource limit");
}

}  // namespace

Confinement::Confinement(Isolation isolation, const std::vector<std::filesystem::path>& readable)
    : isolation_(isolation), supervisor_(getpid()) {
  if (isolation == Isolation::landlock || (isolation == Isolation::namespaces && has_landlock())) {
    file_rules_.emplace(readable);
  }
  for (const Profile profile : kProfiles) filters_[profile] = child_filter(profile, isolation);
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up privileges");
  if (isolation == Isolation::landlock) drop_capabilities();
  load(sandbox_filter());
}

std::vector<Descriptor> Confinement::held_for(pid_t child) const {
  return file_rules_ ? file_rules_->own_files(child) : std::vector<Descriptor>();
}

void Confinement::apply(Profile profile, const ResourceLimits& limits,
                        const Descriptor& socket) const {
  // Without a process namespace, nothing else ends a child whose supervisor is killed.
  checked(prctl(PR_SET_PDEATHSIG, SIGKILL), "follow the supervisor");
  if (getppid() != supervisor_) _exit(127);
  if (file_rules_) file_rules_->enter(profile);

  // Many solutions raise their own stack. What they use of it counts as memory anyway.
  set_limit(RLIMIT_STACK, limits.stack_bytes, Raising::allowed);
  // One extra byte distinguishes output that passed the limit from output that just met it.
  set_limit(RLIMIT_FSIZE, limits.file_bytes + 1);
  set_limit(RLIMIT_NOFILE, 128);
  // At 0 the kernel would still pipe a core to the host's crash reporter; at 1 it does not.
  set_limit(RLIMIT_CORE, 1);

  if (profile == Profile::fork_server) return load_with_server_guard(filters_.at(profile), socket);
  if (isolation_ == Isolation::namespaces) return load(filters_.at(profile));
  load_with_signal_guard(filters_.at(profile), socket);
}

}  // namespace upsolve::run::supervisor
