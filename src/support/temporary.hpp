#pragma once

#include <filesystem>

namespace upsolve {

/// A new private folder, which is removed with all that it holds.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(
      const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// From now on SIGINT, SIGTERM, SIGHUP, SIGQUIT and SIGPIPE remove every live TemporaryFolder, and
/// then the process dies of the signal. One that is ignored, as under nohup, stays so. A write past
/// the limit on a file's size fails as on a full disk. For main() to call.
void clean_up_when_interrupted();

/// While one lives, those signals wait, and so do other threads that make one. For short work only.
class InterruptDelay {
 public:
  InterruptDelay();
  InterruptDelay(const InterruptDelay&) = delete;
  InterruptDelay& operator=(const InterruptDelay&) = delete;
  ~InterruptDelay();
};

}  // namespace upsolve
