#include "load/config.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <cstdlib>
#include <filesystem>

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

constexpr std::size_t kMostConfigBytes = 64 << 10;

/// One string, or a list of them.
std::vector<std::string> strings_in(const toml::node& value, const std::string& place) {
  if (const auto* one = value.as_string()) return {one->get()};
  std::vector<std::string> all;
  const toml::array* list = value.as_array();
  if (list == nullptr || !(list->empty() || list->is_homogeneous<std::string>()))
    throw UserError(tr("{} must be a string in quotes, or a list of them", place));
  for (const toml::node& item : *list) all.push_back(item.as_string()->get());
  return all;
}

}  // namespace

Config read_config() {
  std::filesystem::path path;
  try {
    path = config_folder() / "config.toml";
  } catch (const Unavailable&) {
    return {};  // There is no home folder.
  }
  if (std::error_code missing; !exists(path, missing)) return {};
  toml::table table;
  try {
    table = toml::parse(read_file(path, kMostConfigBytes));
  } catch (const toml::parse_error& error) {
    throw UserError(
        tr("{}, line {}: {}", path.string(), error.source().begin.line, error.description()));
  }
  Config config;
  for (const auto& [key, value] : table) {
    const std::string place = fmt::format("{}: {}", path.string(), key.str());
    if (key == "include") {
      for (std::string folder : strings_in(value, place)) {
        if (const char* home = std::getenv("HOME"); home != nullptr && folder.starts_with("~/"))
          folder.replace(0, 1, home);
        config.include_folders.push_back(path.parent_path() / folder);
      }
    } else if (key == "compile-flags" || key == "compile_flags") {
      for (const std::string& flags : strings_in(value, place)) config.compile_flags += flags + ' ';
    } else {
      throw UserError(tr("{} is no setting; the settings are include and compile-flags", place));
    }
  }
  return config;
}

void add_configured_folders(ProblemRequest& request, const Config& config) {
  for (const std::string& folder : config.include_folders)
    request.include_folders.push_back(folder);
}

}  // namespace upsolve::load
