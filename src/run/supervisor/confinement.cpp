#include "run/supervisor/confinement.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

#include "run/landlock.hpp"

namespace upsolve::run::supervisor {
namespace {

constexpr std::uint64_t kFileRights =
    LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE;
constexpr std::uint64_t kFolderRights = LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_DIR;
constexpr std::uint64_t kSpecialFileRights =
    LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SOCK |
    LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_SYM;

void grant(const Descriptor& ruleset, const char* path, std::uint64_t rights) {
  const Descriptor place(checked(open(path, O_PATH | O_CLOEXEC), path));
  const landlock_path_beneath_attr rule{.allowed_access = rights, .parent_fd = place.get()};
  checked(syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
          "add a Landlock rule");
}

/// Reading is not restricted here, since the sandbox holds only what may be read.
Descriptor writing_rules(Profile profile) {
  const landlock_ruleset_attr handled{.handled_access_fs =
                                          kFileRights | kFolderRights | kSpecialFileRights};
  Descriptor ruleset(checked(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0),
                             "make Landlock rules"));
  grant(ruleset, kScratchFolder, kFileRights | (profile == Profile::build ? kFolderRights : 0));
  grant(ruleset, "/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE);
  return ruleset;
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

Confinement::Restrictions::Restrictions(Profile profile, bool isolated)
    : landlock(isolated && has_landlock() ? writing_rules(profile) : Descriptor()),
      filter(child_filter(profile, isolated)) {}

Confinement::Confinement(bool isolated) {
  for (const Profile profile : {Profile::program, Profile::forking_worker, Profile::build}) {
    restrictions_.try_emplace(profile, profile, isolated);
  }
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up privileges");
  load(sandbox_filter());
}

void Confinement::apply(Profile profile, const ResourceLimits& limits) const {
  // Many solutions raise their own stack. What they use of it counts as memory anyway.
  set_limit(RLIMIT_STACK, limits.stack_bytes, Raising::allowed);
  // One extra byte distinguishes output that passed the limit from output that just met it.
  set_limit(RLIMIT_FSIZE, limits.file_bytes + 1);
  set_limit(RLIMIT_NOFILE, 128);
  // At 0 the kernel would still pipe a core to the host's crash reporter; at 1 it does not.
  set_limit(RLIMIT_CORE, 1);

  const Restrictions& restrictions = restrictions_.at(profile);
  if (restrictions.landlock.get() >= 0) {
    checked(syscall(SYS_landlock_restrict_self, restrictions.landlock.get(), 0), "enter Landlock");
  }
  load(restrictions.filter);
}

}  // namespace upsolve::run::supervisor
