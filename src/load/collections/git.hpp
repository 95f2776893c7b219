// Cloning, by the user's own git command and with the user's own settings for it.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/message.hpp"

namespace upsolve::load {

/// Gets each line of git's progress.
using OnGitProgress = std::function<void(std::string_view)>;

/// "https://host/path", "file:///path" or "user@host:path".
bool looks_like_a_git_url(std::string_view word);

// These throw Unavailable where git is not installed.

/// The latest commit alone, into a new folder. `wanted` has patterns between spaces, and if it has
/// any, no other file is downloaded. Throws UserError with git's own reason.
void clone_repository(const std::string& url, const std::filesystem::path& folder,
                      std::string_view wanted, const OnGitProgress& on_progress);

/// Whether it has the source's latest commit and all of its files. False if either cannot be read.
bool is_up_to_date(const std::string& url, const std::filesystem::path& folder);

/// What a new clone would lack: added, ignored and edited files, commits, branches and stashes.
/// None if git cannot tell, also where it is not installed.
std::optional<std::vector<model::Message>> own_work_in(const std::filesystem::path& folder);

}  // namespace upsolve::load
