#include "run/supervisor/usage.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <filesystem>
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

}  // namespace

Usage sample_usage(pid_t group) {
  Usage usage;
  for (const fs::path& process : numbered_entries("/proc")) {
    if (getpgid(std::stoi(process.filename())) != group) continue;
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
