// Which folders of a collection are problems.

#include <algorithm>
#include <chrono>
#include <cstring>
#include <unordered_map>

#include "load/collections/index.hpp"
#include "load/packages/layouts.hpp"
#include "support/normal_text.hpp"
#include "support/text.hpp"

namespace upsolve::load {
namespace {

namespace fs = std::filesystem;

constexpr int kDeepestProblem = 8;
constexpr std::size_t kMostScannedFolders = 200'000;
constexpr std::size_t kLongestTitle = 300;
/// The file system's clock is coarse, so a second change may get the time of the first.
constexpr std::chrono::milliseconds kClockTick{50};

struct FolderContents {
  std::vector<std::string> folders;
  bool has_metadata = false;
  bool is_a_package = false;
  bool has_parts = false;
};

bool holds_tests(const std::string& name) { return name == "test" || name == "tests"; }

FolderContents contents_of(const fs::path& folder) {
  FolderContents found;
  std::error_code error;
  std::error_code unknown;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (is_hidden(name) || name.find_first_of("\t\r\n") != std::string::npos) continue;
    if (entry->is_directory(unknown)) {
      if (!entry->is_symlink(unknown)) found.folders.push_back(name);
      found.is_a_package |= name == "data" && fs::exists(entry->path() / "secret", unknown);
    } else if (name == "metadata.yaml") {
      found.has_metadata = true;
    } else if (name == "problem.yaml" || name == "problem.xml" || name == "info.toml" ||
               name == "domjudge-problem.ini") {
      found.is_a_package = true;
    } else if (!found.has_parts && !found.has_metadata) {
      found.has_parts = is_named_as_a_part(name);
    }
  }
  return found;
}

std::string as_one_field(std::string_view text) {
  std::string field = valid_utf8(text.substr(0, kLongestTitle));
  std::ranges::replace_if(field, is_space, ' ');
  return field;
}

class CollectionScan {
 public:
  CollectionScan(fs::path root, const Index& earlier) : root_(std::move(root)) {
    for (const IndexEntry& entry : earlier.problems) known_.emplace(entry.folder, &entry);
    // A problem without a manifest is watched, since it may turn out to be a folder of problems.
    for (const WatchedFolder& watched : earlier.watched) known_.erase(watched.folder);
    std::error_code missing;
    own_folder_ = fs::weakly_canonical(collections_folder(), missing);
  }

  Index run() {
    const FolderContents top = watch("");
    if (top.is_a_package || (top.has_metadata && top.has_parts)) return {};
    // testcase.ac keeps its problems there, beside the sources of its site.
    if (std::ranges::count(top.folders, "testcase") > 0) {
      start_ = "testcase/";
      visit_each("testcase/", watch("testcase").folders, 1);
    }
    if (index_.problems.empty()) {
      start_.clear();
      visit_each("", top.folders, 1);
    }
    return std::move(index_);
  }

 private:
  std::int64_t time_of(const std::string& folder) const {
    std::error_code missing;
    const fs::file_time_type changed = fs::last_write_time(root_ / folder, missing);
    const bool is_recent =
        !missing && std::chrono::abs(fs::file_time_type::clock::now() - changed) < kClockTick;
    return is_recent ? 0 : changed.time_since_epoch().count();
  }

  FolderContents watch(const std::string& folder) {
    index_.watched.push_back({folder, time_of(folder)});
    return contents_of(root_ / folder);
  }

  void visit_each(const std::string& parent, std::vector<std::string> names, int depth) {
    std::ranges::sort(names, [](const std::string& one, const std::string& other) {
      return strverscmp(one.c_str(), other.c_str()) < 0;
    });
    for (const std::string& name : names) visit(parent + name, depth);
  }

  void visit(const std::string& folder, int depth) {
    if (const auto known = known_.find(folder); known != known_.end())
      return index_.problems.push_back(*known->second);
    if (depth > kDeepestProblem || root_ / folder == own_folder_) return;
    if (++visited_ > kMostScannedFolders) {
      throw model::ProblemError(
          model::message("collection-is-too-large", root_.string(), kMostScannedFolders));
    }
    if (const std::optional<LeetCodeHeading> heading = leetcode_heading(root_ / folder)) {
      const std::string title = as_one_field(heading->title);
      return index_.problems.push_back(
          {folder, "leetcode/" + heading->number, heading->url, title,
           searchable(title) + ' ' + heading->url.substr(kLeetCodeProblems.size())});
    }
    FolderContents contents = watch(folder);
    if (contents.is_a_package || contents.has_metadata) {
      index_.watched.pop_back();
      return add(folder, contents);
    }
    const auto has_tests = [&](const std::string& name) {
      return holds_tests(name) && watch(folder + '/' + name).has_parts;
    };
    if (contents.has_parts || std::ranges::any_of(contents.folders, has_tests)) {
      add(folder, contents);
      std::erase_if(contents.folders,
                    [](const std::string& name) { return holds_tests(name) || name == "data"; });
    }
    visit_each(folder + '/', std::move(contents.folders), depth + 1);
  }

  void add(const std::string& folder, const FolderContents& contents) {
    IndexEntry& entry = index_.problems.emplace_back(
        IndexEntry{.folder = folder, .path = composed(folder.substr(start_.size()))});
    try {
      Parts parts;
      if (contents.is_a_package) {
        parts = read_parts(root_ / folder);
      } else if (contents.has_metadata) {
        const Setting metadata = Folder(root_ / folder, folder).yaml("metadata.yaml");
        parts.title = metadata["title"].text();
        parts.url = metadata["externalLink"].text();
      }
      entry.title = as_one_field(parts.title);
      entry.search_text = searchable(entry.title);
      entry.url = plain_url(parts.url);
    } catch (const std::runtime_error&) {
      return;  // It keeps its id, and whoever opens it hears what is wrong.
    }
  }

  fs::path root_;
  fs::path own_folder_;
  std::string start_;  ///< Of each folder's path. It is no part of an id.
  std::unordered_map<std::string_view, const IndexEntry*> known_;
  std::size_t visited_ = 0;
  Index index_;
};

}  // namespace

Index scan_collection(const fs::path& root, const Index& earlier) {
  return CollectionScan(root, earlier).run();
}

}  // namespace upsolve::load
