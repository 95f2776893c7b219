#include "load/collections/collection_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "load/packages/manifest.hpp"
#include "model/message.hpp"
#include "support/files.hpp"
#include "support/publish.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {
namespace {

constexpr std::string_view kListVersion = "1";
constexpr std::size_t kLongestCollectionName = 100;

std::filesystem::path list_path() { return data_folder() / "collections.json"; }

Collection stored_collection(const Setting& stored) {
  Collection collection{stored["name"].text(), stored["source"].text()};
  const std::string& kind = stored["kind"].text();
  collection.in_place = kind == "folder";
  // The name leads to a folder that `remove` deletes.
  if (!is_a_collection_name(collection.name))
    refuse_manifest(stored.file, tr("a collection has no usable name"));
  if (kind != "folder" && kind != "git")
    refuse_manifest(stored.file, tr("the kind of {} must be folder or git", collection.name));
  if (collection.in_place ? !collection.source.starts_with('/') : collection.source.empty())
    refuse_manifest(stored.file,
                    tr("{} needs a URL or a full path as its source", collection.name));
  return collection;
}

}  // namespace

const KnownCollection* known_collection(std::string_view word) {
  for (const std::string_view end : {"/", ".git"})
    if (word.ends_with(end)) word.remove_suffix(end.size());
  for (const KnownCollection* known : {&kTestcaseAc, &kLeetCode})
    if (word == known->name || word == known->source) return known;
  return nullptr;
}

std::filesystem::path collections_folder() { return data_folder() / "collections"; }

std::filesystem::path Collection::home() const {
  return library != nullptr ? library->home() : collections_folder() / name;
}

std::filesystem::path Collection::root() const {
  return in_place ? std::filesystem::path(source) : home() / "files";
}

std::string Collection::shown_source() const {
  if (!source.starts_with("http")) return source;
  const std::size_t host = source.find("://") + 3;
  const std::size_t at = source.substr(0, source.find('/', host)).rfind('@');
  return at == std::string::npos ? source : source.substr(0, host) + source.substr(at + 1);
}

model::Credit Collection::credit() const { return {name, in_place ? "" : shown_source()}; }

bool is_a_collection_name(std::string_view name) {
  return !name.empty() && name.size() <= kLongestCollectionName && name.front() != '.' &&
         name.front() != '-' && name.find_first_of("/:\t\n") == name.npos &&
         printable(name) == name;
}

std::vector<Collection> read_collections() {
  std::filesystem::path path;
  try {
    path = list_path();
  } catch (const Unavailable&) {
    return {};  // There is no home folder.
  }
  if (std::error_code missing; !exists(path, missing)) return {};
  const Setting list = read_json(path, path);
  if (!list["version"]) refuse_manifest(path, tr("it has no version"));
  if (list["version"].text() != kListVersion) {
    throw model::ProblemError(model::message("collection-list-is-newer", path.string(),
                                             list["version"].text().substr(0, 20), kListVersion));
  }
  std::vector<Collection> all;
  for (const Setting& stored : list["collections"].items())
    all.push_back(stored_collection(stored));
  return all;
}

std::vector<Collection> collections_and_libraries() {
  std::vector<Collection> all = read_collections();
  for (const run::KnownLibrary& library : run::kKnownLibraries) {
    if (!library.clone().empty())
      all.push_back({std::string(library.name), std::string(library.source), false, &library});
  }
  return all;
}

void write_collections(const std::vector<Collection>& all) {
  std::string items;
  for (const Collection& collection : all) {
    if (collection.library != nullptr) continue;
    items += fmt::format(R"({}    {{"name": {}, "kind": "{}", "source": {}}})",
                         items.empty() ? "\n" : ",\n", json_string(collection.name),
                         collection.in_place ? "folder" : "git", json_string(collection.source));
  }
  publish_file(list_path(), Replace::file,
               fmt::format("{{\n  \"version\": {},\n  \"collections\": [{}\n  ]\n}}\n",
                           kListVersion, items));
}

}  // namespace upsolve::load
