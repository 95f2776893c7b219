#include "run/supervisor/file_rules.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <string>

namespace upsolve::run::supervisor {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t kRead = LANDLOCK_ACCESS_FS_READ_FILE;
constexpr std::uint64_t kList = LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kExecute = LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t kFileRights =
    LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE;
constexpr std::uint64_t kFolderRights = LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_DIR;
constexpr std::uint64_t kSpecialFileRights =
    LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SOCK |
    LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_SYM;

Descriptor place_of(const fs::path& path) {
  return Descriptor(open(path.c_str(), O_PATH | O_CLOEXEC));
}

void grant(const Descriptor& ruleset, const Descriptor& place, std::uint64_t rights) {
  if (place.get() < 0) return;
  const landlock_path_beneath_attr rule{.allowed_access = rights, .parent_fd = place.get()};
  checked(syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
          "add a Landlock rule");
}

void restrict_to(const Descriptor& ruleset) {
  checked(syscall(SYS_landlock_restrict_self, ruleset.get(), 0), "enter Landlock");
}

}  // namespace

FileRules::FileRules(const std::vector<fs::path>& readable)
    : limits_reading_(!readable.empty()), scratch_(place_of(".")) {
  add("/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE);
  if (!limits_reading_) {
    for (const Profile profile : kProfiles) prepared_.emplace(profile, ruleset(profile));
    return;
  }
  for (const char* path : {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/proc/cpuinfo",
                           "/proc/meminfo", "/proc/stat"}) {
    add(path, kRead);
  }
  for (const fs::path& path : readable) {
    std::error_code missing;
    add(path, kRead | kExecute | (is_directory(path, missing) ? kList : 0));
  }
}

void FileRules::add(const fs::path& path, std::uint64_t rights) {
  grants_.push_back({place_of(path), rights});
}

Descriptor FileRules::ruleset(Profile profile) const {
  const std::uint64_t handled = kFileRights | kFolderRights | kSpecialFileRights |
                                (limits_reading_ ? kRead | kList | kExecute : 0);
  const landlock_ruleset_attr attributes{.handled_access_fs = handled};
  Descriptor rules(checked(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0),
                           "make Landlock rules"));
  // Executing a file that it cannot read would hide a program's descriptors from the watch.
  const bool executes = profile == Profile::forking_worker || profile == Profile::build;
  const std::uint64_t in_scratch = kFileRights | kRead | kList | (executes ? kExecute : 0) |
                                   (profile == Profile::build ? kFolderRights : 0);
  grant(rules, scratch_, in_scratch & handled);
  for (const auto& [place, rights] : grants_) grant(rules, place, rights);
  return rules;
}

std::vector<Descriptor> FileRules::own_files(pid_t child) const {
  std::vector<Descriptor> files;
  if (!limits_reading_) return files;
  // Not the whole folder, whose net/ lists the machine's connections. The one folder comes first.
  const fs::path folder = "/proc/" + std::to_string(child);
  for (const char* name : {"fd", "maps", "stat", "statm", "status", "cmdline", "environ", "auxv"}) {
    files.push_back(place_of(folder / name));
  }
  return files;
}

void FileRules::enter(Profile profile) const {
  if (!limits_reading_) return restrict_to(prepared_.at(profile));
  const Descriptor rules = ruleset(profile);
  std::uint64_t rights = kList;
  for (const Descriptor& file : own_files(getpid())) {
    grant(rules, file, std::exchange(rights, kRead));
  }
  restrict_to(rules);
}

}  // namespace upsolve::run::supervisor
