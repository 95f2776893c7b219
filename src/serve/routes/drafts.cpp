// What was typed into the page. Each version of each text is a file of its own, named FIELD.ID, and
// only the tab that began a version ever changes it. So no tab can erase the work of another.
#include <fmt/format.h>

#include <algorithm>

#include "run/build/cache.hpp"
#include "serve/routes/routes.hpp"
#include "support/files.hpp"
#include "support/publish.hpp"

namespace upsolve::serve {
namespace {

constexpr std::size_t kMostVersionsOfAField = 200;
constexpr std::uintmax_t kMostBytesOfAField = 32 << 20;

/// Version 1 kept all of a served folder's drafts in this one file. It is read, and never written.
std::filesystem::path file_of_version_1() {
  return state_folder() / "drafts" /
         run::CacheKey().add(std::filesystem::current_path().string()).hash();
}

std::filesystem::path drafts_of(const std::string& problem) {
  return file_of_version_1().replace_extension(".2") / run::CacheKey().add(problem).hash();
}

/// Null for a file that is missing or damaged.
Json json_in(const std::filesystem::path& file) {
  try {
    return parsed_body(read_file(file));
  } catch (const std::runtime_error&) {
    return nullptr;
  }
}

std::string part_of_a_name(const Json& field) {
  std::string word = field;
  if (word.empty() || word.size() > 64 ||
      word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != word.npos)
    throw Refusal(400, "a draft's id and field may have only small letters, digits and dashes");
  return word;
}

void forget_the_oldest(const std::filesystem::path& folder, const std::string& field) {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> versions;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().stem() == field) versions.emplace_back(file.last_write_time(), file.path());
  }
  std::ranges::sort(versions, std::greater());
  std::uintmax_t bytes = 0;
  for (std::size_t count = 0; const auto& [time, path] : versions) {
    bytes += file_size(path);
    if (++count > kMostVersionsOfAField || bytes > kMostBytesOfAField) remove(path);
  }
}

}  // namespace

Reply load_drafts(Site& site, const Json& fields) {
  const std::lock_guard lock(site.writing);
  Json reply{{"versions", Json::array()}};
  std::error_code missing;
  for (const auto& file :
       std::filesystem::directory_iterator(drafts_of(fields.at("problem")), missing)) {
    if (Json version = json_in(file.path()); version.is_object())
      reply["versions"].push_back(std::move(version));
  }
  if (fields["problem"].get<std::string>().empty()) {
    if (Json old = json_in(file_of_version_1()); old.is_object())
      reply["version_1"] = std::move(old);
  }
  return json_reply(reply);
}

Reply save_a_draft(Site& site, const Json& fields) {
  const std::string field = part_of_a_name(fields.at("field"));
  const std::filesystem::path folder = drafts_of(fields.at("problem"));
  const std::filesystem::path file = folder / (field + '.' + part_of_a_name(fields.at("id")));
  const double time = fields.at("time");
  const std::lock_guard lock(site.writing);
  // Any tab sends what waits in the browser's storage, so an older state may come after a newer.
  const Json stored = json_in(file);
  if (stored.is_object() && stored.value("time", 0.0) >= time) return json_reply(Json::object());
  create_directories(folder);
  publish_file(file, Replace::file, json_reply(fields).body);
  if (!stored.is_object()) forget_the_oldest(folder, field);
  return json_reply(Json::object());
}

}  // namespace upsolve::serve
