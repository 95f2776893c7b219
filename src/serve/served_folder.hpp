// The served folder is the process's current one. Every path of a request goes through here.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "run/file.hpp"

namespace upsolve::serve {

/// Holds the parts and tests that were added to problems which are not folders of the user's.
constexpr std::string_view kKeptParts = "kept";

/// Whether the path leads to something in the served folder, whatever links it passes.
bool is_served(const std::filesystem::path& path);
/// Returns the path. Throws Refusal unless it is served.
std::filesystem::path served(const std::string& path);

struct FolderListing {
  std::vector<std::string> programs;
  std::vector<std::string> folders;   ///< Those that hold programs.
  std::vector<std::string> problems;  ///< Folders, formats and zips.
};

/// Looks a few levels deep, and at a few thousand names.
FolderListing list_the_folder();

/// A title as the name of a folder: its letters and digits, with dashes between the words.
std::string folder_name_for(std::string_view title);

/// Makes a folder with these files, whole or not at all, and returns its name. A number is added to
/// a name that is taken, unless `will_do` says that the folder of that name is the wanted one.
std::string make_folder(std::string_view title, const std::vector<run::File>& files,
                        const std::function<bool(const std::string&)>& will_do = nullptr);

}  // namespace upsolve::serve
