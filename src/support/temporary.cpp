// A signal handler cannot wait for a lock, so the flag `list_taken` guards the list of live
// folders. A handler that finds the flag set only records its signal in `pending_signal`. The
// thread that set the flag then cleans up when it clears it.

#include "support/temporary.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <string_view>
#include <vector>

#include "support/errors.hpp"
#include "support/translation.hpp"

namespace upsolve {
namespace {

/// A program that is still running may add files while its folder is being emptied.
constexpr int kMostRemovalPasses = 4;

std::recursive_mutex delay_mutex;
int delay_depth = 0;  ///< Guarded by delay_mutex.
std::atomic<bool> list_taken = false;
std::atomic<int> pending_signal = 0;
/// Never destroyed, since a signal may come while the process exits.
std::vector<const char*>* live_folders = nullptr;

/// Follows no link. Unlike std::filesystem::remove_all, it is safe in a signal handler.
void remove_tree(int parent, const char* name) {
  if (unlinkat(parent, name, 0) == 0 || errno != EISDIR) return;
  for (int pass = 0; pass < kMostRemovalPasses; ++pass) {
    const int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    alignas(dirent64) std::array<char, 1024> entries;
    for (ssize_t size = 0; (size = getdents64(folder, entries.data(), entries.size())) > 0;) {
      for (ssize_t at = 0; at < size;) {
        const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
        const std::string_view part = entry->d_name;
        if (part != "." && part != "..") remove_tree(folder, entry->d_name);
        at += entry->d_reclen;
      }
    }
    if (folder >= 0) close(folder);
    if (unlinkat(parent, name, AT_REMOVEDIR) == 0 || errno != ENOTEMPTY || parent != AT_FDCWD)
      return;
  }
}

/// Returns only if another thread or handler is using the list.
void clean_up_and_die(int signal) {
  if (list_taken.exchange(true)) return;
  if (live_folders != nullptr) {
    for (const char* folder : *live_folders) remove_tree(AT_FDCWD, folder);
  }
  std::signal(signal, SIG_DFL);
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  raise(signal);
  _exit(128 + signal);  // The first process of a container does not die of its own signals.
}

}  // namespace

TemporaryFolder::TemporaryFolder(const std::filesystem::path& parent) {
  std::string name = (parent / "upsolve-XXXXXX").string();
  const InterruptDelay delay;
  if (mkdtemp(name.data()) == nullptr) {
    throw UserError(tr("cannot make a folder in {}: {}", parent.string(), std::strerror(errno)));
  }
  path_ = name;
  if (live_folders == nullptr) live_folders = new std::vector<const char*>;
  live_folders->push_back(path_.c_str());
}

TemporaryFolder::~TemporaryFolder() {
  const InterruptDelay delay;
  remove_tree(AT_FDCWD, path_.c_str());
  std::erase(*live_folders, path_.c_str());
}

void clean_up_when_interrupted() {
  struct sigaction clean_up {};
  clean_up.sa_flags = SA_RESTART;
  clean_up.sa_handler = [](int signal) {
    pending_signal = signal;
    clean_up_and_die(signal);
  };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    if (before.sa_handler != SIG_IGN) sigaction(signal, &clean_up, nullptr);
  }
  std::signal(SIGXFSZ, SIG_IGN);
}

InterruptDelay::InterruptDelay() {
  delay_mutex.lock();
  if (delay_depth++ > 0) return;
  while (list_taken.exchange(true)) pause();  // A handler has it, so the process is about to die.
}

InterruptDelay::~InterruptDelay() {
  if (--delay_depth == 0) {
    list_taken = false;
    if (const int signal = pending_signal; signal != 0) clean_up_and_die(signal);
  }
  delay_mutex.unlock();
}

}  // namespace upsolve
