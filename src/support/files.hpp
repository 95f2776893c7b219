#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "support/temporary.hpp"

namespace upsolve {

/// The bytes of a file. Throws UserError if it cannot be read or holds more than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit = std::size_t{1} << 30);

/// Creates or replaces a file in a private folder; publish_file is for any other place. Throws
/// UserError if it cannot be written.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Whether a path is the folder or lies under it, going by the names alone: links are not followed.
/// Nothing is inside an empty path.
bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder);

/// upsolve's own folders under the user's XDG folders. They may not exist yet.
std::filesystem::path cache_folder();
std::filesystem::path state_folder();
std::filesystem::path config_folder();
std::filesystem::path data_folder();

}  // namespace upsolve
