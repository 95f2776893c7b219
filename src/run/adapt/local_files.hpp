// Files that a program opened on its author's machine in place of the standard streams. The path is
// replaced by /dev/stdin or /dev/stdout, which keeps every type and call as it was.
//
// A right program may open files too: a log, or a test input only if it is there. So a path is
// replaced only where the program could not work otherwise: it has no other way to read or write,
// or it unconditionally redirects a standard stream or opens a file whose absence is fatal.
#pragma once

#include <string_view>
#include <vector>

#include "run/adapt/openings.hpp"

namespace upsolve::run {

/// How a language's programs use standard input, or standard output.
struct StreamIdioms {
  Phrases signs;      ///< That the standard stream is used.
  Phrases redirects;  ///< These put a file in the standard stream's place.
};

struct FileIdioms {
  std::vector<Opening> (*openings)(const Code&) = nullptr;
  StreamIdioms input;
  StreamIdioms output;
  /// Whether a sign occurs as a real use of its stream. If null, every occurrence is one.
  bool (*is_used)(const Code&, std::string_view sign) = nullptr;
  bool (*is_conditional)(const Code&, int at) = is_conditional_by_braces;
  Phrases not_files;  ///< A path that holds one of these words names a descriptor or a device.
  std::string_view own_path;              ///< The name that stands for the program's own file.
  std::string_view arguments = ". argv";  ///< A sign that the command line is read.
  bool missing_file_throws = true;
};

/// Puts the standard streams in place of the files that the author tested with at home.
void adapt_local_files(WorkingCopy& copy, const FileIdioms& idioms);

}  // namespace upsolve::run
