#pragma once

// The flags --html and --force, and the file that they name.

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace upsolve::cli {

struct PageArguments {
  std::optional<std::string> path;
  bool force = false;
  std::string usage = "--html OUT";  ///< A command that writes another kind of file has its own.
};

Option html_option(PageArguments& arguments);
Option force_option(PageArguments& arguments);

/// Where a page will go. Make it before the work, so that a bad path costs no waiting.
class PageFile {
 public:
  /// `inputs` are the paths that the command reads, with "-" for standard input. Throws UserError
  /// if the page would replace one of them, would replace another file unasked, or has no folder.
  PageFile(const PageArguments& arguments, std::span<const std::string> inputs);

  bool wanted() const { return !path_.empty(); }

  /// Writes the whole page or, throwing UserError, leaves the path as it was.
  void write(std::string_view page) const;

 private:
  std::filesystem::path path_;
  bool force_;
};

}  // namespace upsolve::cli
