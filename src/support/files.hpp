#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace upsolve {

/// The bytes of a file. Throws UserError if it cannot be read or holds more than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit = std::size_t{1} << 30);

/// Creates or replaces a file. Throws UserError if it cannot be written.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Creates a file, or returns false if the name is taken. Throws UserError if it cannot be written.
bool create_file(const std::filesystem::path& path, std::string_view bytes);

/// upsolve's own folders under the user's XDG folders. They may not exist yet.
std::filesystem::path cache_folder();
std::filesystem::path state_folder();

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

}  // namespace upsolve
