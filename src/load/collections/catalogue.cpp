#include "load/collections/catalogue.hpp"

#include <algorithm>
#include <unordered_map>

#include "problems/problems.hpp"
#include "support/normal_text.hpp"
#include "support/shell_quoting.hpp"
#include "support/text.hpp"

namespace upsolve::load {
namespace {

using model::ListedProblem;

constexpr std::size_t kMostChoicesShown = 20;

/// "boj/1753" becomes "boj:1753". A problem at the top takes its collection's name.
std::string short_id(const Collection& collection, const IndexEntry& entry) {
  std::string id = entry.path;
  const std::size_t slash = id.find('/');
  return slash == std::string::npos ? collection.name + ':' + id : id.replace(slash, 1, ":");
}

std::string full_id(const Collection& collection, const IndexEntry& entry) {
  const std::string id = short_id(collection, entry);
  return entry.path.find('/') == std::string::npos ? id : collection.name + ':' + id;
}

/// An id's colons stand for slashes.
bool is_spelt(std::string_view path, std::string_view id) {
  return path.size() == id.size() && std::ranges::equal(path, id, [](char one, char other) {
           return one == other || (one == '/' && other == ':');
         });
}

bool ends_with_folders(std::string_view path, std::string_view end) {
  return path.ends_with(end) &&
         (path.size() == end.size() || path[path.size() - end.size() - 1] == '/');
}

/// Null if no known collection is likely to have it.
const KnownCollection* likely_home(const std::string& word) {
  if (word.starts_with("leetcode:") || plain_url(word).starts_with(kLeetCodeProblems))
    return &kLeetCode;
  const bool is_baekjoons =
      word.starts_with("boj:") || word.starts_with("koi:") || problems::id_in_url(word) ||
      plain_url(word).starts_with("koi.or.kr/") ||
      (!word.empty() && word.find_first_not_of("0123456789") == std::string::npos);
  return is_baekjoons ? &kTestcaseAc : nullptr;
}

bool has_the_slug(const IndexEntry& entry, std::string_view slug) {
  return entry.url.starts_with(kLeetCodeProblems) &&
         std::string_view(entry.url).substr(kLeetCodeProblems.size()) == slug;
}

/// The ids hold mostly ASCII, which needs no tables.
std::string searchable_id(std::string id) {
  for (char& letter : id) {
    if (static_cast<unsigned char>(letter) > '~' || letter == ' ') return searchable(id);
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return id;
}

/// The id in a URL, or in a number as people write it: "1912번", "백준 1912" or "LC56".
std::optional<std::string> id_meant_by(std::string_view text) {
  if (auto id = problems::id_in_url(text)) return id;
  const std::string plain = searchable(text);
  const std::size_t start = plain.find_first_of("0123456789");
  if (start == plain.npos) return std::nullopt;
  const std::size_t end = std::min(plain.find_first_not_of("0123456789", start), plain.size());
  const std::string judge = plain.substr(0, std::min(start, plain.find_first_of("#:_-")));
  const std::string number = plain.substr(start, end - start);
  if (end < plain.size() && !is_listed(plain.substr(end), "번 번문제")) return std::nullopt;
  if (is_listed(judge, "boj baekjoon 백준")) return "boj:" + number;
  if (is_listed(judge, "leetcode lc 리트코드")) return "leetcode:" + number;
  return judge.empty() ? std::optional(number) : std::nullopt;
}

}  // namespace

bool is_of_leetcode(const ListedProblem& problem) {
  return problem.id.starts_with("leetcode:") || problem.id.find(":leetcode:") != std::string::npos;
}

Catalogue::Catalogue() {
  for (const Collection& collection : read_collections())
    all_.push_back({collection, current_index(collection)});
}

template <class Wanted>
std::vector<ListedProblem> Catalogue::select(const Wanted& wanted) const {
  std::vector<ListedProblem> found;
  std::vector<std::string> full_ids;
  std::unordered_map<std::string, int> owners;
  for (const auto& [collection, index] : all_) {
    const std::filesystem::path root = collection.root();
    for (const IndexEntry& entry : index.problems) {
      if (!wanted(collection, entry)) continue;
      found.push_back(
          {short_id(collection, entry), entry.title, collection.credit(), root / entry.folder});
      full_ids.push_back(full_id(collection, entry));
      owners[found.back().id] = all_.size() == 1 ? 1 : 0;
    }
  }
  if (all_.size() > 1 && !found.empty()) {
    for (const auto& [collection, index] : all_) {
      for (const IndexEntry& entry : index.problems) {
        if (const auto id = owners.find(short_id(collection, entry)); id != owners.end())
          ++id->second;
      }
    }
  }
  for (std::size_t at = 0; at < found.size(); ++at) {
    std::string& id = found[at].id;
    if (owners[id] > 1 || problems::find(id) != nullptr) id = full_ids[at];
  }
  return found;
}

std::vector<ListedProblem> Catalogue::matches(std::string_view word) const {
  std::string id = composed(word);
  if (std::optional<std::string> of_a_judge = problems::id_in_url(id)) {
    id = *of_a_judge;
  } else if (constexpr std::string_view kLibraryChecker = "judge.yosupo.jp/problem/";
             plain_url(id).starts_with(kLibraryChecker)) {
    id = plain_url(id).substr(kLibraryChecker.size());
  }
  const std::string url = plain_url(word);
  if (url.empty()) return {};
  const auto within = [&id](const Collection& collection) {
    const std::size_t size = collection.name.size();
    const bool is_named = id.starts_with(collection.name) && id[size] == ':';
    return is_named ? std::string_view(id).substr(size + 1) : std::string_view();
  };
  std::vector<ListedProblem> found =
      select([&](const Collection& collection, const IndexEntry& entry) {
        return is_spelt(entry.path, within(collection));
      });
  if (!found.empty()) return found;
  const std::string_view slug =
      std::string_view(id).substr(id.starts_with("leetcode:") ? id.find(':') + 1 : 0);
  found = select([&](const Collection& collection, const IndexEntry& entry) {
    return is_spelt(entry.path, id) || ends_with_folders(entry.path, id) || entry.url == url ||
           ends_with_folders(entry.path, within(collection)) || has_the_slug(entry, slug);
  });
  // LeetCode has every number up to thousands, which would make Baekjoon's ambiguous.
  if (!std::ranges::all_of(found, is_of_leetcode)) std::erase_if(found, is_of_leetcode);
  return found;
}

std::optional<ListedProblem> Catalogue::find(std::string_view word) const {
  std::vector<ListedProblem> found = matches(word);
  if (found.empty()) return std::nullopt;
  if (found.size() == 1) return std::move(found.front());
  std::vector<model::Message> choices;
  for (const ListedProblem& problem : found) {
    if (choices.size() == kMostChoicesShown) {
      choices.push_back(model::message("more-choices", found.size() - kMostChoicesShown));
      break;
    }
    choices.push_back(model::message("a-choice", shell_word(problem.id), problem.title));
  }
  throw model::ProblemError(model::message("id-is-ambiguous", word, choices));
}

std::vector<ListedProblem> Catalogue::search(std::string_view text) const {
  const std::string plain = folded(id_meant_by(text).value_or(std::string(text)));
  std::vector<std::string_view> sought = words(plain);
  // LeetCode's headings read "56. Merge Intervals".
  if (!sought.empty() && sought.front().size() > 1 && sought.front().ends_with('.'))
    sought.front().remove_suffix(1);
  const auto has_all = [&](std::string_view ids, std::string_view title) {
    return std::ranges::all_of(sought, [&](std::string_view word) {
      return ids.find(word) != ids.npos || title.find(word) != title.npos;
    });
  };
  std::vector<ListedProblem> found;
  for (const problems::BuiltIn& problem : problems::all()) {
    std::string ids = problem.name;
    for (const std::string& alias : problem.aliases) ids += ' ' + alias;
    if (has_all(ids, searchable(problem.title))) found.push_back({problem.name, problem.title});
  }
  const std::string url = plain_url(text);
  for (ListedProblem& problem : select([&](const Collection& collection, const IndexEntry& entry) {
         return has_all(searchable_id(short_id(collection, entry)), entry.search_text) ||
                (!url.empty() && entry.url == url);
       }))
    found.push_back(std::move(problem));
  const auto is_exact = [&, title = searchable(text)](const ListedProblem& problem) {
    const problems::BuiltIn* built_in = problems::find(plain);
    return (':' + problem.id).ends_with(':' + plain) || searchable(problem.title) == title ||
           (built_in != nullptr && built_in->name == problem.id);
  };
  std::ranges::stable_partition(found, is_exact);
  return found;
}

std::optional<std::vector<ListedProblem>> Catalogue::problems_of(std::string_view name) const {
  const std::string plain = composed(name);
  for (const Indexed& one : all_) {
    if (one.collection.name != plain) continue;
    if (one.index.problems.empty()) {
      throw model::ProblemError(
          model::message("collection-is-gone", plain, one.collection.root().string()));
    }
    return select([&](const Collection& owner, const IndexEntry&) { return owner.name == plain; });
  }
  return std::nullopt;
}

std::optional<model::Message> Catalogue::advice_on(const std::string& word) const {
  for (const auto& [collection, index] : all_) {
    if (collection.name == word) return model::message("name-is-a-collection", word);
    if (index.problems.empty())
      return model::message("collection-is-gone", collection.name, collection.root().string());
  }
  if (const KnownCollection* known = likely_home(word)) {
    for (const auto& [collection, index] : all_) {
      if (collection.name == known->name || known_collection(collection.source) == known) {
        return collection.in_place
                   ? model::message("search-the-collections")
                   : model::message("update-may-bring-it", shell_word(collection.name));
      }
    }
    return model::message("collection-may-have-it", known->name);
  }
  if (all_.empty()) return std::nullopt;
  return model::message("search-the-collections");
}

}  // namespace upsolve::load
