#include "run/sandbox/bubblewrap.hpp"

#include <initializer_list>

#include "run/embedded.hpp"
#include "run/landlock.hpp"
#include "run/sandbox/protocol.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kLastResort =
    translatable("For programs that you trust, --no-sandbox does without.");

void add(Launch& launch, std::initializer_list<std::string> words) {
  launch.command.insert(launch.command.end(), words);
}

void show(Launch& launch, const fs::path& path) { add(launch, {"--ro-bind-try", path, path}); }

void copy_in(Launch& launch, const fs::path& path, std::string_view bytes) {
  add(launch, {"--perms", "0555", "--file", std::to_string(3 + launch.files.size()), path});
  launch.files.push_back(memory_file(bytes));
}

void isolate(Launch& launch) {
  add(launch, {"--unshare-all", "--unshare-user", "--hostname", "upsolve", "--cap-drop", "ALL"});
  // As process 1 the supervisor inherits every orphan, and the kernel kills them when it ends.
  add(launch, {"--as-pid-1", "--die-with-parent", "--new-session"});
  add(launch, {"--clearenv"});
}

void show_system(Launch& launch) {
  for (const fs::path folder : {"/usr", "/bin", "/lib", "/lib64"}) {
    if (is_symlink(folder)) {
      add(launch, {"--symlink", read_symlink(folder), folder});
    } else {
      show(launch, folder);
    }
  }
  for (const fs::path& path : system_settings()) show(launch, path);
  add(launch, {"--proc", "/proc", "--remount-ro", "/proc"});
}

/// Empty folders cover the source folders first, since a toolchain may lie in one of those.
void show_toolchain(Launch& launch, const Layout& layout) {
  std::vector<fs::path> covered;
  for (const fs::path folder : kSourceFolders) {
    std::error_code missing;
    if (canonical(folder, missing) == folder && !is_empty(folder, missing))
      covered.push_back(folder);
  }
  for (const fs::path& folder : covered) add(launch, {"--tmpfs", folder});
  for (const fs::path& path : layout.toolchain) show(launch, path);
  for (const fs::path& folder : covered) add(launch, {"--remount-ro", folder});
}

/// Fewer than bubblewrap's own --dev, which adds terminals and shared memory.
void show_devices(Launch& launch) {
  for (const char* device : {"/dev/null", "/dev/random", "/dev/urandom"}) {
    add(launch, {"--dev-bind", device, device});
  }
  // A shared map of /dev/zero is memory that the supervisor cannot measure, and only Landlock can
  // refuse it. Without Landlock, /dev/full takes its place: it reads the same but cannot be mapped.
  add(launch, {"--dev-bind", has_landlock() ? "/dev/zero" : "/dev/full", "/dev/zero"});
  add(launch, {"--symlink", "/proc/self/fd", "/dev/fd"});
  add(launch, {"--symlink", "/proc/self/fd/0", "/dev/stdin"});
  add(launch, {"--symlink", "/proc/self/fd/1", "/dev/stdout"});
  add(launch, {"--symlink", "/proc/self/fd/2", "/dev/stderr"});
}

std::string_view remedy_for(std::string_view complaint) {
  const auto says = [&](std::string_view part) { return complaint.find(part) != complaint.npos; };
  if (says("Unknown option")) return tr("Install bubblewrap 0.8 or later.");
  if (says("uid map") || says("RTM_NEW")) {
    return tr("AppArmor restricts user namespaces. Allow them to bwrap, by a profile or a sysctl.");
  }
  return tr("A container or a sysctl forbids user namespaces.");
}

}  // namespace

Launch bubblewrap_launch(const fs::path& bubblewrap, const Layout& layout) {
  Launch launch{.command = {bubblewrap}};
  isolate(launch);
  show_system(launch);
  show_devices(launch);
  add(launch, {"--size", std::to_string(layout.scratch_bytes), "--tmpfs", kScratchFolder});
  show_toolchain(launch, layout);
  for (const File& file : layout.files) {
    copy_in(launch, fs::path(kProgramFolder) / file.name, file.bytes);
  }
  copy_in(launch, "/supervisor", embedded("supervisor"));
  add(launch, {"--remount-ro", "/", "--chdir", kScratchFolder, "/supervisor"});
  return launch;
}

std::string explain_absence() {
  return tr(
      "this kernel has no Landlock, so the sandbox needs bubblewrap, which is not installed. "
      "Run: sudo apt install bubblewrap. {}",
      tr(kLastResort));
}

std::string explain_refusal(std::string_view complaint) {
  const auto said = lines(complaint);
  return tr("the sandbox cannot start ({}), and this kernel has no Landlock. {} {}",
            said.empty() ? std::string(tr("bwrap gave no reason")) : printable(said.front()),
            remedy_for(complaint), tr(kLastResort));
}

}  // namespace upsolve::run
