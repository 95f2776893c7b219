#include "load/collections/index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/normal_text.hpp"
#include "support/publish.hpp"
#include "support/text.hpp"

namespace upsolve::load {
namespace {

constexpr std::string_view kIndexHeading = "upsolve index 1";
constexpr std::string_view kIndexEnding = "end";

/// None for a file that is lost, damaged or of another version.
std::optional<Index> stored_index(const std::filesystem::path& path) {
  std::string text;
  try {
    text = read_file(path);
  } catch (const UserError&) {
    return std::nullopt;
  }
  const std::vector<std::string_view> all = lines(text);
  if (all.size() < 2 || all.front() != kIndexHeading || all.back() != kIndexEnding)
    return std::nullopt;
  Index index;
  index.problems.reserve(all.size());
  for (std::size_t at = 1; at + 1 < all.size(); ++at) {
    std::string_view rest = all[at];
    const auto field = [&rest] {
      const std::string_view one = rest.substr(0, rest.find('\t'));
      rest.remove_prefix(std::min(rest.size(), one.size() + 1));
      return std::string(one);
    };
    const std::string kind = field();
    if (kind == "problem") {
      index.problems.push_back({field(), field(), field(), field(), field()});
    } else if (kind == "watched") {
      WatchedFolder& watched = index.watched.emplace_back(WatchedFolder{field()});
      std::from_chars(rest.data(), rest.data() + rest.size(), watched.changed);
    } else {
      return std::nullopt;
    }
  }
  return index;
}

bool is_up_to_date(const Index& index, const std::filesystem::path& root) {
  return std::ranges::all_of(index.watched, [&](const WatchedFolder& watched) {
    std::error_code missing;
    return last_write_time(root / watched.folder, missing).time_since_epoch().count() ==
           watched.changed;
  });
}

}  // namespace

void write_index(const std::filesystem::path& home, const Index& index) {
  std::string text = fmt::format("{}\n", kIndexHeading);
  for (const WatchedFolder& watched : index.watched)
    text += fmt::format("watched\t{}\t{}\n", watched.folder, watched.changed);
  for (const IndexEntry& entry : index.problems) {
    text += fmt::format("problem\t{}\t{}\t{}\t{}\t{}\n", entry.folder, entry.path, entry.url,
                        entry.title, entry.search_text);
  }
  publish_file(home / "index", Replace::file, fmt::format("{}{}\n", text, kIndexEnding));
}

Index current_index(const Collection& collection) {
  const std::filesystem::path root = collection.root();
  std::error_code ignored;
  if (!is_directory(root, ignored)) return {};
  std::optional<Index> stored = stored_index(collection.home() / "index");
  if (stored && is_up_to_date(*stored, root)) return std::move(*stored);
  Index index = scan_collection(root, std::move(stored).value_or(Index{}));
  try {
    create_directories(collection.home(), ignored);
    write_index(collection.home(), index);
  } catch (const UserError&) {
    return index;  // A full or read-only disk only costs the next look-up some time.
  }
  return index;
}

std::string plain_url(std::string_view url) {
  for (const std::string_view start : {"https://", "http://", "www."})
    if (url.starts_with(start)) url.remove_prefix(start.size());
  url = url.substr(0, url.find_first_of("# \t\r\n"));
  if (url.ends_with('/')) url.remove_suffix(1);
  for (const std::string_view start :
       {kLeetCodeProblems, std::string_view("leetcode.cn/problems/")}) {
    if (!url.starts_with(start)) continue;
    url.remove_prefix(start.size());
    return fmt::format("{}{}", kLeetCodeProblems, url.substr(0, url.find_first_of("/?")));
  }
  return std::string(url);
}

std::string searchable(std::string_view text) {
  std::string plain = folded(text);
  std::erase_if(plain, is_space);
  return plain;
}

}  // namespace upsolve::load
