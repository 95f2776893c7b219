// All that upsolve knows of each language is one entry in the table of languages.cpp.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::run {

/// A command's words. The first is a path in the sandbox, or a tool that is looked for on the PATH.
using Command = std::vector<std::string>;

struct Language {
  std::string_view id;
  std::vector<std::string_view> extensions;
  std::string_view source_name;  ///< The copy's name, so that the user's never enters a command.
  /// Runs beside the copy. All the files that are there afterwards make up /program.
  Command build;
  /// The file that a run starts from, where a build can succeed without making it.
  struct {
    std::string_view file;
    std::string_view when_missing;
  } entry;
  /// May hold {megabytes}, the memory limit, and {stack_kilobytes}, a stack that just fits in it.
  Command run;
  std::string_view package;  ///< What to install on Debian and Ubuntu.
  /// For a tool that is often a version manager's shim: arguments that make it print its real path
  /// and then, if that is not the folder above its own, its prefix.
  Command locate;
  /// Resident memory allowed beyond the limit. A collector lets garbage fill the heap that it was
  /// given, so there the heap flag enforces the limit and the runtime's own needs come on top.
  std::int64_t runtime_megabytes = 0;
  /// What the runtime writes to standard error when it dies for lack of memory.
  std::vector<std::string_view> out_of_memory;
};

std::span<const Language> languages();

}  // namespace upsolve::run
