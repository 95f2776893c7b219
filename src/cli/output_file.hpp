#pragma once

// The file that --html or init's --out names, and the flag --force.

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace upsolve::cli {

struct OutputArguments {
  std::optional<std::string> path;
  bool force = false;
  std::string usage = "--html OUT";  ///< A command that writes another kind of file has its own.
};

Option html_option(OutputArguments& arguments);
Option force_option(OutputArguments& arguments);

/// A file that a command will write. Make it before the work, so that a bad path is refused at
/// once.
class OutputFile {
 public:
  /// `inputs` are the paths that the command reads, with "-" for standard input. Throws UserError
  /// if the file would replace one of them, would replace another file unasked, or has no folder.
  OutputFile(const OutputArguments& arguments, std::span<const std::string> inputs);

  bool wanted() const { return !path_.empty(); }

  /// Writes the whole text or, throwing UserError, leaves the path as it was.
  void write(std::string_view text) const;

 private:
  std::filesystem::path path_;
  bool force_;
};

}  // namespace upsolve::cli
