#include "run/supervisor/usage.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "run/sandbox/descriptor.hpp"

namespace upsolve::run::supervisor {
namespace {

namespace fs = std::filesystem;

// A process may end at any point of this, so what cannot be read counts as empty.

std::string proc_text(const fs::path& path) {
  return read_all(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)));
}

std::vector<fs::path> numbered_entries(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code gone;
  for (fs::directory_iterator entry(folder, gone), end; entry != end; entry.increment(gone)) {
    if (std::isdigit(entry->path().filename().c_str()[0]) != 0) paths.push_back(entry->path());
  }
  return paths;
}

/// The process's own time and that of the children which it has waited for.
double cpu_seconds_of(const fs::path& process) {
  // Field 2 is a name in parentheses, which may hold anything. Fields 14 to 17 are the times.
  const std::string stat = proc_text(process / "stat");
  std::istringstream rest(stat.substr(stat.rfind(')') + 1));
  double ticks = 0;
  std::string value;
  for (int field = 3; field <= 17 && rest >> value; ++field) {
    if (field >= 14) ticks += std::strtod(value.c_str(), nullptr);
  }
  return ticks / sysconf(_SC_CLK_TCK);
}

/// The text that follows a label of a status file.
const char* after_label(const std::string& status, const std::string& label) {
  const auto at = status.find('\n' + label + ":\t");
  return at == std::string::npos ? "" : &status[at + label.size() + 3];
}

/// Page tables count too, or reading a huge untouched mapping would take memory for free.
std::int64_t memory_in(const std::string& status) {
  std::int64_t kilobytes = 0;
  for (const char* label : {"VmRSS", "VmSwap", "VmPTE"}) {
    kilobytes += std::strtoll(after_label(status, label), nullptr, 10);
  }
  return kilobytes << 10;
}

/// The system call in which a thread sleeps.
struct BlockedCall {
  explicit BlockedCall(const fs::path& thread) {
    std::istringstream text(proc_text(thread / "syscall"));
    if (!(text >> number)) number = -1;
    for (std::uint64_t& argument : arguments) text >> std::hex >> argument;
  }

  bool reads() const { return number == SYS_read || number == SYS_readv; }
  bool sleeps() const { return number == SYS_nanosleep || number == SYS_clock_nanosleep; }

  /// An event loop with nothing to do may still have a distant timer, such as its collector's.
  bool polls_at_length() const {
    constexpr std::uint32_t kDistantMilliseconds = 5000;
    const auto distant = [](std::uint32_t timeout) { return timeout >= kDistantMilliseconds; };
    switch (number) {
#ifdef SYS_poll
      case SYS_poll: return arguments[1] > 0 && distant(arguments[2]);
      case SYS_select: return arguments[0] > 0 && arguments[4] == 0;
      case SYS_epoll_wait:
#endif
      case SYS_epoll_pwait: return distant(arguments[3]);
      case SYS_ppoll: return arguments[1] > 0 && arguments[2] == 0;
      case SYS_pselect6: return arguments[0] > 0 && arguments[4] == 0;
      default: return false;
    }
  }

  long number = -1;
  std::array<std::uint64_t, 6> arguments{};
};

}  // namespace

bool awaits_input(pid_t process) {
  const std::string id = std::to_string(process);
  bool waits = false;
  for (const fs::path& thread : numbered_entries("/proc/" + id + "/task")) {
    const BlockedCall call(thread);
    if (call.sleeps()) return false;
    // A runtime's side threads poll all the time.
    waits = waits || call.reads() || (thread.filename() == id && call.polls_at_length());
  }
  return waits;
}

std::vector<fs::path> processes_of(pid_t first, bool may_fork) {
  // Without a process namespace, /proc lists the whole machine.
  if (!may_fork) return {"/proc/" + std::to_string(first)};
  std::vector<fs::path> processes = numbered_entries("/proc");
  std::erase_if(processes, [&](const fs::path& process) {
    return getpgid(std::stoi(process.filename())) != first;
  });
  return processes;
}

std::int64_t nameless_bytes(const std::vector<fs::path>& processes) {
  // Only a privileged process may ask the size of a file that is merely mapped.
  constexpr std::int64_t kGuessedBytes = 16 << 20;
  constexpr std::int64_t kBlockBytes = 512;
  const std::string scratch = fs::current_path() / "";
  struct stat folder {};
  checked(stat(".", &folder), "measure scratch");
  std::map<ino_t, std::int64_t> sizes;
  for (const fs::path& process : processes) {
    // The first thread shows nothing if it ends before the others.
    const std::vector<fs::path> threads = numbered_entries(process / "task");
    const auto thread = std::ranges::find_if(
        threads, [](const fs::path& one) { return access((one / "cwd").c_str(), F_OK) == 0; });
    if (thread == threads.end()) continue;
    std::istringstream maps(proc_text(*thread / "maps"));
    for (std::string line; std::getline(maps, line);) {
      if (!line.ends_with(" (deleted)") || line.find(scratch) == line.npos) continue;
      ino_t inode = 0;
      std::string skipped;
      std::istringstream(line) >> skipped >> skipped >> skipped >> skipped >> inode;
      sizes.try_emplace(inode, kGuessedBytes);
    }
    for (const fs::path& descriptor : numbered_entries(*thread / "fd")) {
      struct stat file {};
      if (stat(descriptor.c_str(), &file) == 0 && file.st_nlink == 0 &&
          file.st_dev == folder.st_dev) {
        sizes[file.st_ino] = file.st_blocks * kBlockBytes;
      }
    }
  }
  std::int64_t bytes = 0;
  for (const auto& [inode, size] : sizes) bytes += size;
  return bytes;
}

Usage sample_usage(const std::vector<fs::path>& processes) {
  Usage usage;
  for (const fs::path& process : processes) {
    usage.cpu_seconds += cpu_seconds_of(process);
    // Threads share their memory, but the first one shows none if it ends before the others.
    std::int64_t memory = 0;
    for (const fs::path& thread : numbered_entries(process / "task")) {
      const std::string status = proc_text(thread / "status");
      const char state = *after_label(status, "State");
      usage.awake = usage.awake || state == 'R' || state == 'D';
      memory = std::max(memory, memory_in(status));
      ++usage.threads;
    }
    usage.resident_bytes += memory;
    usage.largest_process_bytes = std::max(usage.largest_process_bytes, memory);
  }
  return usage;
}

}  // namespace upsolve::run::supervisor
