// Which of the user's other files a program may have a copy of. A source may be a stranger's, and
// whatever it names ends up where it can print it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "run/languages/language.hpp"
#include "run/program.hpp"

namespace upsolve::run {

inline constexpr std::size_t kMostNeighbours = 1000;
inline constexpr std::size_t kMostNeighbourBytes = 16 << 20;  ///< All of them together.

class Neighbours {
 public:
  /// Throws UserError for an include folder that is not there.
  Neighbours(const Language& language, const Source& source);

  /// The program's own folder. Empty unless it sees its neighbours.
  const std::filesystem::path& home() const { return home_; }
  const std::vector<std::filesystem::path>& include_folders() const { return folders_; }

  /// Whether the path leads to a plain file that the program may have.
  bool has(const std::filesystem::path& path) const;

  /// Whether Source::hidden covers this path, which has no link in it.
  bool is_hidden(const std::filesystem::path& real) const;

  /// The files under a folder that the program may have, in order, as paths from that folder. Those
  /// with a part that starts with a dot are left out. Throws UserError for too many.
  std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder) const;

  /// Throws UserError once the files that were read pass the limits above.
  std::string read(const std::filesystem::path& path);
  const std::vector<std::filesystem::path>& files_read() const { return files_read_; }

 private:
  [[noreturn]] void refuse_size() const;

  const Language& language_;
  std::string program_name_;
  std::filesystem::path home_;
  std::filesystem::path root_;
  std::vector<std::filesystem::path> folders_;
  std::vector<std::filesystem::path> hidden_;
  std::vector<std::filesystem::path> files_read_;
  std::size_t bytes_read_ = 0;
};

}  // namespace upsolve::run
