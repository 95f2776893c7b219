// What a sandboxed program may read, whichever mechanism keeps it from the rest.
#pragma once

#include <array>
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

/// The parts of /usr that are not shown. Containers keep their users' work there.
inline constexpr std::array kSourceFolders{"/usr/src", "/usr/local/src"};

/// What one sandbox holds besides the system's folders. All but scratch is read-only.
struct Layout {
  std::vector<std::filesystem::path> toolchain;  ///< The host's files and folders, at their paths.
  std::span<const File> files;
  std::int64_t scratch_bytes = 0;
  bool isolated = true;  ///< Otherwise only the limits hold, and the program sees the machine.
};

/// How to start the supervisor.
struct Launch {
  std::vector<std::string> command;
  std::vector<Descriptor> files;  ///< The command expects these as descriptors 3, 4, ...
};

/// Whether every sandbox shows this path as a part of /usr.
bool is_system_path(std::string_view path);

/// The parts of /etc that distributions link to from /usr.
std::vector<std::filesystem::path> system_settings();

}  // namespace upsolve::run
