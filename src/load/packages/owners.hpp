// A contest's folder holds the files of several problems, and only their names tell them apart.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "load/packages/name_words.hpp"

namespace upsolve::load {

/// Tells which program of a folder a file is named after. Where several fit, the longest name wins.
class Owners {
 public:
  using Path = std::filesystem::path;
  enum class Owner { nobody, solution, another };

  /// `programs` are those in the folder that are no part of a problem.
  Owners(const std::vector<Path>& programs, const std::optional<Path>& solution);

  Owner of(const Path& file) const;

  /// Whether a file is named for a problem next to the solution's, as b.in is for a.py, even if
  /// that problem has no program. `has_its_own` says that the solution has such a file itself.
  bool is_of_a_neighbour(const Path& file, bool has_its_own) const;

  /// Two programs that these files show to be for different problems, if there are any.
  std::optional<std::pair<Path, Path>> rivals(const std::vector<Path>& files) const;

 private:
  struct Program {
    Path path;
    std::vector<NameWords> names;  ///< Its whole name first, and then the shorter ones.
  };

  /// The program that a subject fits best, or null.
  const Program* likeliest(const NameWords& subject) const;

  Program solution_;
  std::vector<Program> others_;
  std::map<std::string, std::size_t> by_name_;  ///< Places in `others_`, which may hold thousands.
};

}  // namespace upsolve::load
