#pragma once

#include <stop_token>
#include <string>
#include <thread>
#include <vector>

namespace upsolve::cli {

/// Notices when a file, or one under a folder, is saved. It polls, since editors replace files in
/// many ways, and a Windows drive under WSL sends no events.
class FileWatcher {
 public:
  explicit FileWatcher(const std::vector<std::string>& paths);

  /// Is stopped at the first change.
  std::stop_token changed() const { return changed_.get_token(); }
  /// Returns once there has been a change, and the files have come to rest.
  void wait() { thread_.join(); }

 private:
  std::stop_source changed_;
  std::jthread thread_;
};

}  // namespace upsolve::cli
