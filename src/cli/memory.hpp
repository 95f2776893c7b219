#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/check.hpp"

namespace upsolve::cli {

/// The counterexamples that earlier checks of one problem found, as plain files under the state
/// folder. A file's name says which solution it came from, so there is no index to lock.
class Memory {
 public:
  /// Reads the folder once, so that no program of a class is tried on more than another. A folder
  /// that cannot be read is an empty one.
  /// `judge_flags` are those that bear on a verdict.
  Memory(const model::Problem& problem, std::vector<std::string> judge_flags);

  /// How the names of files tell of a solution, as it is now.
  struct Solution {
    std::string prefix;
    std::string text_part;
  };
  static Solution identify(const run::Source& source);

  /// The inputs to try first: the solution's own, then those of others, the latest first. Those of
  /// others take at most half of a search that is limited to `runs` inputs.
  std::vector<check::Earlier> earlier(const Solution& solution,
                                      std::optional<std::int64_t> runs) const;

  /// Returns the input's path, or none where it cannot be written. It neither replaces nor removes
  /// a copy that the user has edited.
  std::optional<std::filesystem::path> remember(const Solution& solution,
                                                std::string_view input) const;

  struct Entry {
    std::filesystem::path path;
    std::filesystem::file_time_type found;
    std::string input;
  };

 private:
  std::filesystem::path folder() const;

  std::string problem_;
  std::string judge_part_;
  std::vector<Entry> entries_;
};

}  // namespace upsolve::cli
