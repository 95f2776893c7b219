#pragma once

// A file or a folder appears whole or not at all: it is written in a private folder beside its
// path, and then renamed. An interrupt waits until that is over.

#include <filesystem>
#include <functional>
#include <string_view>

namespace upsolve {

/// What the new file or folder may replace. A link is a file: its target is never touched.
enum class Replace { nothing, file, file_or_folder };

/// Calls `write` to make a file or a folder at the path that it is handed, and moves that to
/// `path`. Returns false if the path is taken and nothing may be replaced. Throws UserError, or
/// what `write` throws, and then leaves the path as it was.
bool publish(const std::filesystem::path& path, Replace replace,
             const std::function<void(const std::filesystem::path& draft)>& write);

bool publish_file(const std::filesystem::path& path, Replace replace, std::string_view bytes);

}  // namespace upsolve
