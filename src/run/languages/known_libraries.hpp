// The C++ libraries that `upsolve collection add` can clone, and that every build then finds.
#pragma once

#include <array>
#include <filesystem>
#include <string_view>

namespace upsolve::run {

struct KnownLibrary {
  std::string_view name;
  std::string_view title;
  std::string_view source;   ///< A git URL.
  std::string_view headers;  ///< A file or a folder at the top of the clone. Builds get no other.

  /// upsolve's own folder for it, whose "files" is the clone. Throws Unavailable without a home.
  std::filesystem::path home() const;
  /// The real path of the clone, or nothing if it has not been added.
  std::filesystem::path clone() const;
};

inline constexpr std::array kKnownLibraries{
    KnownLibrary{"ac-library", "the AtCoder Library", "https://github.com/atcoder/ac-library",
                 "atcoder"},
    KnownLibrary{"testlib", "testlib", "https://github.com/MikeMirzayanov/testlib", "testlib.h"}};

// These return null where there is no such library.
const KnownLibrary* library_of_source(std::string_view url);
const KnownLibrary* library_of_header(const std::filesystem::path& name);

}  // namespace upsolve::run
