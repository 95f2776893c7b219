#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "run/adapt/working_copy.hpp"
#include "run/program.hpp"

namespace upsolve::run {

/// The first message in a compiler's standard error, short enough for a screen, and speaking of the
/// user's file where the compiler spoke of the copy.
std::string first_message(const Language& language, std::string_view errors,
                          std::string_view copy_name, std::string_view user_name);

/// That message, with `path:line:column: text` as its first line, so that an editor can jump to it.
std::string placed_message(const WorkingCopy& copy, const Source& source, std::string_view errors);

/// The place of an error that is about a whole file.
inline std::string start_of_file(const std::filesystem::path& path) {
  return path.string() + ":1:1";
}

}  // namespace upsolve::run
