#include "run/build/headers.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "run/adapt/encoding.hpp"
#include "run/languages/known_libraries.hpp"
#include "run/text_search.hpp"
#include "support/files.hpp"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kHeaderRoot = ".headers";

/// A folder as the disk and the sandbox see it. They differ where a link leads to it.
struct SearchFolder {
  fs::path real;
  fs::path seen;
};

/// It includes only system headers, and to search its 200 KB would delay every check.
bool is_testlib_itself(const fs::path& name, std::string_view text) {
  if (name.filename() != "testlib.h") return false;
  // Its comments show how to include it.
  return mentions(text, "#define _TESTLIB_H_") &&
         !mentions(replaced(std::string(text), "include \"testlib.h\"", ""), "include \"");
}

class HeaderCollector {
 public:
  HeaderCollector(const Language& language, Neighbours& neighbours)
      : language_(language),
        neighbours_(neighbours),
        home_(neighbours.home()),
        folders_(neighbours.include_folders()) {}

  void collect(std::string_view text, const std::vector<fs::path>& own_files,
               const Deadline& deadline) {
    pending_.emplace_back(text, SearchFolder{home_, home_});
    for (const fs::path& name : own_files) take({home_, home_}, name);
    included_.clear();
    while (!pending_.empty()) {
      const auto [including, beside] = pending_.back();
      pending_.pop_back();
      for (const Include& include : language_.headers.includes_in(including)) {
        deadline.enforce();
        if (fs::path(include.name).is_relative()) find(include, beside);
      }
    }
    for (const fs::path& name : own_files) {
      if (!included_.contains(home_ / name)) units_.push_back(home_ / name);
    }
  }

  Headers result() {
    if (files_.empty()) return {};
    // Paths start from the deepest common folder, so a moved project keeps its cached builds.
    fs::path common = *needed_folders_.begin();
    for (const fs::path& folder : needed_folders_) {
      while (!is_inside(folder, common)) common = common.parent_path();
    }
    const auto in_sandbox = [&](const fs::path& path) {
      return path == common ? fs::path(kHeaderRoot) : kHeaderRoot / path.lexically_relative(common);
    };
    // A folder exists in the sandbox only if it holds a file.
    for (const fs::path& folder : needed_folders_) files_.try_emplace(folder / ".keep");

    Headers headers;
    for (auto& [path, bytes] : files_)
      headers.files.push_back({in_sandbox(path), std::move(bytes)});
    for (const fs::path& unit : units_) headers.units.push_back(in_sandbox(unit));
    const auto search = [&](std::string_view flag, const fs::path& folder) {
      if (!needed_folders_.contains(folder)) return;
      headers.folders.push_back(in_sandbox(folder));
      headers.flags.insert(headers.flags.end(), {std::string(flag), headers.folders.back()});
    };
    const HeaderRules& rules = language_.headers;
    search(rules.quoted_flag, home_);
    for (const fs::path& folder : folders_) search(rules.folder_flag, folder);
    for (const fs::path& folder : fallbacks_) search(rules.fallback_flag, folder);
    return headers;
  }

 private:
  /// Looks where the compiler will, in the same order.
  void find(const Include& include, const SearchFolder& beside) {
    const fs::path name = include.name;
    if (include.quoted && (take(beside, name) || take({home_, home_}, name))) return;
    for (const fs::path& folder : folders_) {
      if (take({folder, folder}, name)) return;
    }
    // A file called "map" or "queue" beside a source is far more likely a program than a header.
    if (!name.has_extension() && !name.has_parent_path()) return;
    for (const SearchFolder& folder : {beside, SearchFolder{home_, home_}}) {
      if (!take(folder, name)) continue;
      fallbacks_.insert(folder.seen);
      return;
    }
    if (include.name.ends_with("testlib.h") && find_moved_testlib(name)) return;
    find_in_known_library(name);
  }

  /// The copies seem to lie beside the program, so that an export tells nothing of the user's home.
  void find_in_known_library(const fs::path& name) {
    const KnownLibrary* library = library_of_header(name);
    if (library == nullptr) return;
    const fs::path clone = library->clone();
    const SearchFolder folder{clone, home_.empty() ? clone : home_ / "upsolve-libraries"};
    if (take(folder, name, name.filename() == library->headers ? name.filename() : name))
      fallbacks_.insert(folder.seen);
  }

  /// A program keeps the path that testlib had on its author's machine, such as "../lib/testlib.h".
  bool find_moved_testlib(const fs::path& name) {
    std::vector<fs::path> places{home_};
    places.insert(places.end(), folders_.begin(), folders_.end());
    for (const fs::path& folder : places) {
      if (folder.empty() || !take({folder, folder}, name, "testlib.h")) continue;
      fallbacks_.insert(folder);
      return true;
    }
    return false;
  }

  bool take(const SearchFolder& folder, const fs::path& name) { return take(folder, name, name); }

  bool take(const SearchFolder& folder, const fs::path& name, const fs::path& name_on_disk) {
    const fs::path path = folder.real / name_on_disk;
    if (folder.real.empty() || !neighbours_.has(path)) return false;

    // The compiler walks through every folder of a name such as "a/../x.h".
    fs::path seen = folder.seen;
    for (const fs::path& part : name) {
      needed_folders_.insert(seen);
      if (part != ".") seen = part == ".." ? seen.parent_path() : seen / part;
    }
    included_.insert(seen);
    if (files_.contains(seen)) return true;

    WorkingCopy copy{.language = &language_, .source = {name, neighbours_.read(path)}};
    adapt_encoding(copy);
    const std::string& text = files_[seen] = std::move(copy.source.bytes);
    if (!is_testlib_itself(name, text))
      pending_.emplace_back(text, SearchFolder{canonical(path.parent_path()), seen.parent_path()});
    return true;
  }

  const Language& language_;
  Neighbours& neighbours_;
  const fs::path& home_;
  const std::vector<fs::path>& folders_;
  std::map<fs::path, std::string> files_;
  std::set<fs::path> included_;
  std::vector<fs::path> units_;
  std::set<fs::path> needed_folders_;
  std::set<fs::path> fallbacks_;  ///< Where a name in angle brackets was found beside a file.
  std::vector<std::pair<std::string_view, SearchFolder>> pending_;  ///< Texts not yet searched.
};

}  // namespace

Headers collect_headers(const Language& language, Neighbours& neighbours, std::string_view text,
                        const std::vector<fs::path>& own_files, const Deadline& deadline) {
  if (language.headers.includes_in == nullptr) return {};
  HeaderCollector collector(language, neighbours);
  collector.collect(text, own_files, deadline);
  return collector.result();
}

void add_stand_ins(const Language& language, const std::vector<File>& stand_ins, Headers& headers) {
  if (stand_ins.empty()) return;
  for (const File& stand_in : stand_ins) {
    for (File& header : headers.files) {
      if (fs::path(header.name).filename() == stand_in.name) header.bytes = stand_in.bytes;
    }
    headers.files.push_back(stand_in);
  }
  headers.flags.insert(headers.flags.end(), {std::string(language.headers.fallback_flag), "."});
}

std::string without_folders(std::string message, std::vector<std::string> folders) {
  // A folder comes before those that hold it.
  std::ranges::sort(folders, std::greater{});
  for (const std::string& folder : folders)
    message = replaced(std::move(message), (fs::path(folder) / "").string(), "");
  return message;
}

}  // namespace upsolve::run
