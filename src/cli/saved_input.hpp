#pragma once

#include <filesystem>
#include <string_view>

namespace upsolve::cli {

/// Keeps an input under the state folder, named by its content, and returns its path. It replaces
/// no file, not even an earlier copy that the user has edited. Throws if it cannot be written.
std::filesystem::path save_input(std::string_view problem, std::string_view input);

}  // namespace upsolve::cli
