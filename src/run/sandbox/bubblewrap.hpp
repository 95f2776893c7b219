// What a sandboxed program sees, written as bubblewrap's arguments.
//
// It has namespaces of its own, so no network and no other process. Its root is an empty folder in
// memory, made read-only once it holds the system's programs and libraries, the toolchain and the
// program's own files. None of the user's other files is visible.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "run/file.hpp"
#include "run/sandbox/descriptor.hpp"

namespace upsolve::run {

/// Inside the sandbox: where Layout::files are.
inline constexpr std::string_view kProgramFolder = "/program";

/// What one sandbox holds besides the system's folders. All but scratch is read-only.
struct Layout {
  std::vector<std::filesystem::path> toolchain;  ///< The host's files and folders, at their paths.
  std::span<const File> files;
  std::int64_t scratch_bytes = 0;
  bool isolated = true;  ///< Otherwise only the limits hold, and the program sees the machine.
};

struct Launch {
  std::vector<std::string> command;
  std::vector<Descriptor> files;  ///< The command expects these as descriptors 3, 4, ...
};

/// How to start the supervisor in a new sandbox. Throws Unavailable without bubblewrap.
Launch bubblewrap_launch(const Layout& layout);

/// The cause and the remedy, from what bubblewrap said when it could not start.
std::string explain_refusal(std::string_view complaint);

}  // namespace upsolve::run
