// Which files a child may open, as Landlock rules. Only the rights of Landlock's first version are
// used, so that every kernel enforces the same. What later versions add is left to seccomp.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

#include "run/sandbox/descriptor.hpp"
#include "run/sandbox/protocol.hpp"

namespace upsolve::run::supervisor {

class FileRules {
 public:
  /// The working folder is scratch, and only that may be written. With no `readable` paths reading
  /// is free, as suits a root that holds only what may be read.
  explicit FileRules(const std::vector<std::filesystem::path>& readable);

  /// Confines the calling process. This cannot be undone.
  void enter(Profile profile) const;

  /// The files under /proc in which a child may read about itself. A rule is tied to an inode, and
  /// /proc makes new ones for what has left its cache, so hold these while the child lives.
  std::vector<Descriptor> own_files(pid_t child) const;

 private:
  struct Grant {
    Descriptor place;
    std::uint64_t rights = 0;
  };

  void add(const std::filesystem::path& path, std::uint64_t rights);
  Descriptor ruleset(Profile profile) const;

  bool limits_reading_;
  Descriptor scratch_;
  std::vector<Grant> grants_;
  std::map<Profile, Descriptor> prepared_;  ///< Where the rules are the same for every child.
};

}  // namespace upsolve::run::supervisor
