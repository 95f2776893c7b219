#include "cli/saved_input.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <functional>

#include "support/files.hpp"

namespace upsolve::cli {

std::filesystem::path save_input(std::string_view problem, std::string_view input) {
  const std::filesystem::path folder = state_folder() / "inputs";
  std::filesystem::create_directories(folder);
  for (auto digest = static_cast<std::uint32_t>(std::hash<std::string_view>()(input));; ++digest) {
    std::filesystem::path path = folder / fmt::format("{}-{:08x}.in", problem, digest);
    if (create_file(path, input)) return path;
    if (std::filesystem::is_regular_file(path) && read_file(path) == input) return path;
  }
}

}  // namespace upsolve::cli
