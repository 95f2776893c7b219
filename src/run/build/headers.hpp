// Giving a build copies of the user's headers that a source includes, and of no other file.
//
// The copies keep their places relative to each other under one folder of the sandbox, so that
// "../x.h" and "sub/x.h" resolve there as they do on the user's disk.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "run/languages/language.hpp"
#include "run/program.hpp"

namespace upsolve::run {

inline constexpr std::size_t kMostHeaders = 1000;
inline constexpr std::size_t kMostHeaderBytes = 16 << 20;  ///< All of them together.

struct Headers {
  std::vector<File> files;
  Command flags;                     ///< That make the compiler find them.
  std::vector<std::string> folders;  ///< Those that the flags name.
};

/// The headers that `text` includes, directly or not. One that is not found is left to the
/// compiler. Throws UserError beyond the limits above, and Interrupted.
Headers collect_headers(const Language& language, const Source& source, std::string_view text,
                        const Deadline& deadline);

/// A message in which headers are named as the source spells them, without Headers::folders.
std::string without_folders(std::string message, std::vector<std::string> folders);

}  // namespace upsolve::run
