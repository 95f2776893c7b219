#include "cli/file_watcher.hpp"

#include <chrono>
#include <filesystem>
#include <map>
#include <utility>

#include "run/program.hpp"

namespace upsolve::cli {
namespace {

constexpr std::chrono::milliseconds kPollingPeriod{100};

using FileStates =
    std::map<std::string, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

FileStates states_of(const std::vector<std::string>& paths) {
  FileStates states;
  std::error_code gone;
  const auto add = [&](const std::filesystem::path& file) {
    if (is_regular_file(file, gone))
      states[file] = {last_write_time(file, gone), file_size(file, gone)};
  };
  for (const std::string& path : paths) {
    add(path);
    for (std::filesystem::recursive_directory_iterator entry(path, gone), end; entry != end;
         entry.increment(gone)) {
      if (run::looks_like_program(entry->path())) add(entry->path());
    }
  }
  return states;
}

}  // namespace

FileWatcher::FileWatcher(const std::vector<std::string>& paths) {
  thread_ =
      std::jthread([this, paths, seen = states_of(paths)](const std::stop_token& end) mutable {
        while (!end.stop_requested()) {
          std::this_thread::sleep_for(kPollingPeriod);
          const FileStates before = std::exchange(seen, states_of(paths));
          if (seen != before) {
            changed_.request_stop();
          } else if (changed_.stop_requested()) {
            return;
          }
        }
      });
}

}  // namespace upsolve::cli
