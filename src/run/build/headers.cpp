#include "run/build/headers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "run/adapt/encoding.hpp"
#include "run/text_search.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kHeaderRoot = ".headers";

/// A folder as the disk and the sandbox see it. They differ where a link leads to it.
struct SearchFolder {
  fs::path real;
  fs::path seen;
};

bool is_inside(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

class HeaderCollector {
 public:
  HeaderCollector(const Language& language, const Source& source)
      : language_(language), source_(source) {
    std::error_code missing;
    for (const fs::path& given : source.include_folders) {
      const fs::path folder = fs::canonical(given, missing);
      if (missing || !is_directory(folder)) {
        throw UserError(fmt::format("cannot include from {}, which is not a folder",
                                    printable(given.string())));
      }
      folders_.push_back(folder);
    }
    if (source.sees_neighbours) home_ = canonical(absolute(source.path).parent_path());
  }

  void collect(std::string_view text, const Deadline& deadline) {
    pending_.emplace_back(text, SearchFolder{home_, home_});
    while (!pending_.empty()) {
      const auto [including, beside] = pending_.back();
      pending_.pop_back();
      for (const Include& include : language_.headers.includes_in(including)) {
        deadline.enforce();
        if (fs::path(include.name).is_relative()) find(include, beside);
      }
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
    if (!source_.sees_neighbours || (!name.has_extension() && !name.has_parent_path())) return;
    for (const SearchFolder& folder : {beside, SearchFolder{home_, home_}}) {
      if (!take(folder, name)) continue;
      fallbacks_.insert(folder.seen);
      return;
    }
  }

  /// A source may be a stranger's, so outside the given folders it gets nothing but headers.
  bool may_read(const fs::path& real) const {
    const auto holds_it = [&](const fs::path& folder) {
      return !folder.empty() && is_inside(real, folder);
    };
    return holds_it(home_) || std::ranges::any_of(folders_, holds_it) ||
           std::ranges::count(language_.headers.extensions, real.extension().string()) > 0;
  }

  bool take(const SearchFolder& folder, const fs::path& name) {
    if (folder.real.empty()) return false;
    std::error_code missing;
    const fs::path path = folder.real / name;
    const fs::path real = fs::canonical(path, missing);
    if (missing || !is_regular_file(real) || !may_read(real)) return false;

    // The compiler walks through every folder of a name such as "a/../x.h".
    fs::path seen = folder.seen;
    for (const fs::path& part : name) {
      needed_folders_.insert(seen);
      if (part != ".") seen = part == ".." ? seen.parent_path() : seen / part;
    }
    if (files_.contains(seen)) return true;

    bytes_ += file_size(real);
    if (files_.size() == kMostHeaders || bytes_ > kMostHeaderBytes) {
      throw UserError(
          fmt::format("{} includes more than {} headers or {} MB of them. Install large libraries "
                      "under /usr/local/include",
                      printable(source_.path.filename().string()), with_commas(kMostHeaders),
                      kMostHeaderBytes >> 20));
    }
    WorkingCopy copy{.language = &language_, .source = {name, read_file(real, kMostHeaderBytes)}};
    adapt_encoding(copy);
    pending_.emplace_back(files_[seen] = std::move(copy.source.bytes),
                          SearchFolder{canonical(path.parent_path()), seen.parent_path()});
    return true;
  }

  const Language& language_;
  const Source& source_;
  fs::path home_;  ///< The source's folder, if it sees its neighbours.
  std::vector<fs::path> folders_;
  std::map<fs::path, std::string> files_;
  std::size_t bytes_ = 0;
  std::set<fs::path> needed_folders_;
  std::set<fs::path> fallbacks_;  ///< Where a name in angle brackets was found beside a file.
  std::vector<std::pair<std::string_view, SearchFolder>> pending_;  ///< Texts not yet searched.
};

}  // namespace

Headers collect_headers(const Language& language, const Source& source, std::string_view text,
                        const Deadline& deadline) {
  const bool sees_any = source.sees_neighbours || !source.include_folders.empty();
  if (!sees_any || language.headers.includes_in == nullptr) return {};
  HeaderCollector collector(language, source);
  collector.collect(text, deadline);
  return collector.result();
}

std::string without_folders(std::string message, std::vector<std::string> folders) {
  // A folder comes before those that hold it.
  std::ranges::sort(folders, std::greater{});
  for (const std::string& folder : folders)
    message = replaced(std::move(message), folder + '/', "");
  return message;
}

}  // namespace upsolve::run
