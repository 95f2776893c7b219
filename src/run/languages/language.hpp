// All that upsolve knows of each language is one entry in the table of languages.cpp.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace upsolve::run {

/// A command's words. The first is a path in the sandbox, or a tool that is looked for on the PATH.
using Command = std::vector<std::string>;

/// As much of a language's grammar as tells code from comments and literals.
struct Syntax {
  std::string_view line_comment = "//";  ///< Where it is "//", there are /* block comments */ too.
  std::vector<std::string_view> long_quotes;  ///< Of literals that may span lines.
  bool preprocessor = false;                  ///< And R"(raw strings)" and 1'000.
  bool regex_literals = false;
  bool unicode_blanks = false;  ///< A no-break space and its like separate words.
  bool lifetimes = false;       ///< An apostrophe need not open a literal.
};

struct Language {
  std::string_view id;
  std::vector<std::string_view> extensions;
  std::string_view source_name;  ///< The copy's name, so that the user's never enters a command.
  Syntax syntax;
  /// Runs beside the copy, which is {source}. The files that are there afterwards make up /program.
  Command build;
  Command optimize;  ///< Flags that follow in an ordinary build.
  Command sanitize;  ///< Flags that follow in a sanitized one, where the language has that.
  std::string_view big_header;  ///< Slow and popular enough to precompile.
  /// {entry} is the main class or the script.
  /// May hold {megabytes}, the memory limit, and {stack_kilobytes}, a stack that just fits in it.
  Command run;
  std::string_view package;  ///< What to install on Debian and Ubuntu.
  /// For a tool that is often a version manager's shim: arguments that make it print its real path,
  /// its prefix, or both in that order. Python goes on with the folders that it imports from.
  Command locate;
  /// Resident memory allowed beyond the limit. A collector lets garbage fill the heap that it was
  /// given, so there the heap flag enforces the limit and the runtime's own needs come on top.
  std::int64_t runtime_megabytes = 0;
  /// What the runtime writes to standard error when it dies for lack of memory.
  std::vector<std::string_view> out_of_memory;
};

std::span<const Language> languages();

/// These return null where there is no such language.
const Language* language_of_id(std::string_view id);
const Language* language_of_extension(const std::filesystem::path& path);

/// Stands for the unknown language of a program that is given as a command line.
const Language& command_language();

}  // namespace upsolve::run
