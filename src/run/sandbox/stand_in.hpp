// A sandbox without namespaces has no root of its own. A private folder stands in for one, and
// holds program/ and scratch/. With isolation, the supervisor is also told what else may be read,
// and Landlock refuses the rest.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "run/sandbox/layout.hpp"
#include "support/temporary.hpp"

namespace upsolve::run {

class StandIn {
 public:
  StandIn();

  /// The supervisor alone, straight from memory.
  Launch launch(const Layout& layout) const;

  /// A word of a command, with the real folder if it begins with /program or /scratch.
  std::string real_word(const std::string& word) const;

  /// The text with the paths that a sandbox with namespaces would give. A stack trace also names
  /// the stand-in of the build, which is gone.
  std::string with_sandbox_paths(std::string_view text) const;

 private:
  TemporaryFolder folder_;
};

}  // namespace upsolve::run
