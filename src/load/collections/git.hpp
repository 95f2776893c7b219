// Cloning, by the user's own git command and with the user's own settings for it.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace upsolve::load {

/// Gets each line of git's progress.
using OnGitProgress = std::function<void(std::string_view)>;

/// "https://host/path", "file:///path" or "user@host:path".
bool looks_like_a_git_url(std::string_view word);

// These throw Unavailable where git is not installed.

/// The latest commit alone, into a new folder. Throws UserError with git's own reason.
void clone_repository(const std::string& url, const std::filesystem::path& folder,
                      const OnGitProgress& on_progress);

enum class CloneState { current, stale, edited };

/// A clone that is damaged or lacks files is stale, and so is one whose source cannot be reached.
CloneState state_of_clone(const std::string& url, const std::filesystem::path& folder);

}  // namespace upsolve::load
