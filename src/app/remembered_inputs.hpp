#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/check.hpp"

namespace upsolve::app {

/// The counterexamples that earlier checks of one problem found, as plain files under the state
/// folder. A file's name says which program it came from, so there is no index to lock.
class RememberedInputs {
 public:
  /// Reads the files once, so that every program of a class gets the same ones. A folder that
  /// cannot be read counts as empty. `judging_flags` are the flags that bear on a verdict, and
  /// `dependencies` the modules and headers of the helper programs.
  RememberedInputs(const std::string& problem, const std::vector<std::string>& judging_flags,
                   const std::vector<std::string>& dependencies);

  struct Program {
    std::string prefix;   ///< How the names of its remembered inputs begin.
    std::string version;  ///< A digest of its files as they are now.
  };
  /// A program is known by its path, unless it is given a name.
  static Program identify(const run::Source& source, const std::optional<std::string>& name = {});
  /// The same text for as long as neither the program nor anything that judges it changes.
  std::string identity_of(const Program& program) const {
    return folders_.front() + ' ' + judge_ + ' ' + program.version;
  }

  /// The program's own inputs, then those of others, the latest first. Those of others take at most
  /// half of a search that is limited to `runs` inputs. With `only_the_same_judge`, it leaves out
  /// those that were found with other parts.
  std::vector<upsolve::check::Earlier> to_try_first(const Program& program,
                                                    std::optional<std::int64_t> runs,
                                                    bool only_the_same_judge) const;

  /// Returns the input's path, or none where it cannot be written. It neither replaces nor removes
  /// a copy that the user has edited.
  std::optional<std::filesystem::path> remember(const Program& program,
                                                std::string_view input) const;

  struct Entry {
    std::filesystem::path path;
    std::filesystem::file_time_type found;
    std::string input;
  };

 private:
  std::vector<Entry> latest_first() const;
  void forget_oldest(const std::filesystem::path& spared) const;

  std::vector<std::string> folders_;  ///< The problem's own, and version 0.1.0's if that differs.
  std::string judge_;                 ///< A digest of all that bears on a verdict.
  std::vector<Entry> entries_;
};

}  // namespace upsolve::app
