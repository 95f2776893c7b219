// A collection's index spares a look at thousands of folders. It also holds the time of each folder
// that may gain or lose a problem, so a few calls of stat tell whether it is still right.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "load/collections/collection_list.hpp"

namespace upsolve::load {

struct IndexEntry {
  std::string folder;  ///< From the collection's root, as the file system spells it.
  std::string path;    ///< What its id is made of, in NFC: "boj/1753".
  std::string url;     ///< As plain_url gives it.
  std::string title;
  std::string search_text;  ///< The title, as searchable gives it, and any slug.
};

struct WatchedFolder {
  std::string folder;
  std::int64_t changed = 0;
};

struct Index {
  std::vector<IndexEntry> problems;  ///< In the order of their paths, with numbers by value.
  std::vector<WatchedFolder> watched;
};

/// Finds the problems under a folder, and follows no link. It takes the entries of `earlier` on
/// trust where their folders still exist. Throws UserError.
Index scan_collection(const std::filesystem::path& root, const Index& earlier = {});

void write_index(const std::filesystem::path& home, const Index& index);

/// The stored index, made again if it is lost or out of date. Empty if the root is gone.
Index current_index(const Collection& collection);

/// The start of the URL of a problem of LeetCode. Its slug follows.
constexpr std::string_view kLeetCodeProblems = "leetcode.com/problems/";

/// Without the scheme, "www.", the fragment and a last slash. One of LeetCode ends with its slug.
std::string plain_url(std::string_view url);
/// Folded and without spaces, since Korean titles are spaced in more than one way.
std::string searchable(std::string_view text);

}  // namespace upsolve::load
