#include "load/collections/program_name.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "load/collections/catalogue.hpp"
#include "load/packages/name_words.hpp"
#include "load/parts.hpp"
#include "load/statements/statement_file.hpp"
#include "problems/problems.hpp"
#include "run/adapt/source_reading.hpp"
#include "support/normal_text.hpp"
#include "support/shell_quoting.hpp"
#include "support/text.hpp"

namespace upsolve::load {
namespace {

namespace fs = std::filesystem;
using model::message;

constexpr const char* kDigits = "0123456789";
constexpr int kFoldersThatNameAJudge = 3;
constexpr std::string_view kUsualProgramNames =
    "main solution sol solve solver answer ans code source program app index";
/// A link on a line with one of these says where a library was tested, or where an idea is from.
constexpr std::string_view kWordsOfACitation =
    "verif tested similar related inspired copied adapted 참고 비슷";

/// An id or a URL that may be the program's problem, and where it was seen.
struct Clue {
  std::string id;
  model::Message ground;
};

/// A name of the form [JUDGE] NUMBER [TITLE].
struct NumberedName {
  std::string judge;
  std::string number;
  std::string rest;
};

/// Whether what follows a number is a problem's letter, as in Codeforces's 1520_A and 1520-f2.
bool starts_with_a_letter(std::string_view rest) {
  const NameWords all = words_in_name(rest);
  return !rest.starts_with(". ") && !all.empty() && is_a_letter(all.front());
}

std::optional<NumberedName> numbered(const std::string& given) {
  const std::string name = folded(given);
  const std::size_t start = name.find_first_of(kDigits);
  if (start == std::string::npos) return std::nullopt;
  const std::size_t end = std::min(name.find_first_not_of(kDigits, start), name.size());
  NumberedName parts{name.substr(0, start), name.substr(start, end - start), name.substr(end)};
  std::erase_if(parts.judge, [](char letter) {
    return std::string_view("-_ .[]").find(letter) != std::string_view::npos;
  });
  if (const std::string_view known = judge_called(parts.judge); !known.empty()) parts.judge = known;
  const std::string& rest = parts.rest;
  // LeetCode's plug-ins name a file NUMBER.slug.
  const bool ends_there = rest.empty() || rest.find_first_of("-_ ]") == 0 ||
                          rest.starts_with(". ") || rest.starts_with("번");
  if (!is_a_judge_number(parts.number) || !ends_there) return std::nullopt;
  if (parts.judge != "boj" && starts_with_a_letter(rest)) return std::nullopt;
  return parts;
}

/// BaekjoonHub files SWEA's problems as it does Baekjoon's, under a folder with the judge's name.
std::string judge_above(fs::path folder) {
  for (int level = 0; level < kFoldersThatNameAJudge; ++level, folder = folder.parent_path()) {
    const std::string name = folded(folder.filename().string());
    const std::string_view judge =
        judge_called(name.substr(0, name.find_first_of("-_. 0123456789")));
    if (!judge.empty()) return std::string(judge);
  }
  return "";
}

std::string id_of(const NumberedName& name, const fs::path& folder) {
  const std::string judge = name.judge.empty() ? judge_above(folder) : name.judge;
  return judge.empty() ? name.number : judge + ':' + name.number;
}

/// A folder's number may also be a year, or a contest with a program for each letter.
bool is_one_problems_folder(const NumberedName& name, const fs::path& folder,
                            const std::string& stem) {
  if (name.rest.starts_with(". ") || id_of(name, folder).starts_with("boj:")) return true;
  const NameWords program = words_in_name(stem);
  const bool is_a_year = name.number.size() == 4 && name.number >= "2000" && name.number < "2040";
  return !is_a_year && !program.empty() && is_listed(program.front(), kUsualProgramNames);
}

std::optional<Clue> id_in_names(const fs::path& program, bool folder_has_a_url) {
  const std::string stem = program.stem();
  const fs::path folder = absolute(program).lexically_normal().parent_path();
  const std::optional<NumberedName> own = numbered(stem);
  const std::optional<NumberedName> outer = numbered(folder.filename());
  // In "12100. 2048 (Easy)/2048 (Easy).py", the program has the problem's title.
  const bool has_the_title = outer && searchable(outer->rest).ends_with(searchable(stem));
  const model::Message in_its_name = message("id-in-the-name", program.filename().string());
  if (own && !has_the_title) return Clue{id_of(*own, folder), in_its_name};
  if (is_a_number(stem) && problems::find(stem) != nullptr) return Clue{stem, in_its_name};
  if (!outer || folder_has_a_url ||
      !(has_the_title || is_one_problems_folder(*outer, folder, stem)))
    return std::nullopt;
  return Clue{id_of(*outer, folder), message("id-in-the-folder", folder.filename().string())};
}

/// LeetCode's plug-ins write 56.merge-intervals.py, or 0056-merge-intervals/solution.py. The slug
/// is the surer clue, since some of them write a number that the site does not show.
std::optional<Clue> leetcode_in_names(const fs::path& program, const Catalogue& catalogue) {
  const std::string folder = absolute(program).lexically_normal().parent_path().filename();
  const std::array<Clue, 2> names = {
      Clue{program.stem(), message("id-in-the-name", program.filename().string())},
      Clue{folder, message("id-in-the-folder", folder)}};
  for (const auto& [name, ground] : names) {
    NameWords all = words_in_name(name);
    if (!all.empty() && is_listed(all.front(), "leetcode lc")) all.erase(all.begin());
    std::string number;
    if (!all.empty() && is_a_number(all.front())) {
      number = all.front().substr(std::min(all.front().find_first_not_of('0'), all.front().size()));
      all.erase(all.begin());
    }
    const std::string slug = fmt::format("leetcode:{}", fmt::join(all, "-"));
    if (!all.empty() && !catalogue.matches(slug).empty()) return Clue{slug, ground};
    if (!number.empty() && number.size() <= 4) return Clue{"leetcode:" + number, ground};
  }
  return std::nullopt;
}

std::vector<std::string> urls_in(std::string_view line) {
  std::string spaced(line);
  const auto is_no_part_of_one = [](char letter) {
    return static_cast<unsigned char>(letter) > '~' ||
           std::string_view("\"'`()<>[]{}*,;|").find(letter) != std::string_view::npos;
  };
  std::ranges::replace_if(spaced, is_no_part_of_one, ' ');
  std::vector<std::string> urls;
  for (std::string_view word : words(spaced)) {
    if (const std::size_t scheme = word.find("://"); scheme != word.npos)
      word.remove_prefix(scheme + 3);
    word.remove_prefix(std::min(word.find_first_not_of("#/:"), word.size()));
    word = word.substr(0, word.find_last_not_of(".:/") + 1);
    if (word.find('/') != word.npos && word.find('.') < word.find('/'))
      urls.push_back(plain_url(word));
  }
  return urls;
}

bool has_any(const std::string& text, std::string_view parts) {
  return std::ranges::any_of(words(parts), [&](auto part) { return text.find(part) != text.npos; });
}

bool is_a_judges_problem(const std::string& url) {
  const std::optional<std::string> id = problems::id_in_url(url);
  return id ? is_a_number(id->substr(id->find(':') + 1))
            : !judge_at(url).empty() && has_any(folded(url), "/problem /task /lessons/");
}

/// The problems that the comments link to: by their ids where those are known, or else by URL.
std::vector<Clue> links_in(const run::Source& program, const Catalogue& catalogue) {
  const std::string comments = run::comments_in(program);
  std::vector<Clue> links;
  for (const std::string_view line : lines(comments)) {
    for (const std::string& url : urls_in(line)) {
      if (has_any(folded(line), kWordsOfACitation)) break;
      const std::optional<std::string> id = problems::id_in_url(url);
      const bool is_a_problem =
          is_a_judges_problem(url) || (!id && !catalogue.matches(url).empty());
      if (is_a_problem && std::ranges::count(links, id.value_or(url), &Clue::id) == 0)
        links.push_back({id.value_or(url), message("url-in-a-comment", url)});
    }
  }
  return links;
}

/// Of several links, none is likelier than another, unless the program's name agrees with it.
std::optional<Clue> best_clue(const std::vector<Clue>& links, const std::optional<Clue>& named) {
  if (links.empty()) return named;
  if (links.size() == 1) return links.front();
  for (const Clue& link : links)
    if (named && (link.id == named->id || link.id.ends_with(':' + named->id))) return link;
  return std::nullopt;
}

std::optional<ProblemChoice> look_up(const Clue& clue, const fs::path& program, bool is_a_function,
                                     const Catalogue& catalogue) {
  std::optional<model::ListedProblem> found;
  if (const problems::BuiltIn* built_in = problems::find(clue.id)) {
    found = {built_in->name, built_in->title};
  } else {
    found = catalogue.find(clue.id);
  }
  // A bare number in the name of an ordinary program is some other judge's.
  if (!found || (is_of_leetcode(*found) && !is_a_function && is_a_number(clue.id)))
    return std::nullopt;
  const model::Message problem = found->title.empty()
                                     ? model::verbatim(found->id)
                                     : message("id-with-title", found->id, found->title);
  return ProblemChoice{
      .name = found->id,
      .guess = message("problem-is-guessed", problem, clue.ground, shell_word(program.string()))};
}

fs::path folder_of(const fs::path& program) {
  return program.has_parent_path() ? program.parent_path() : ".";
}

}  // namespace

std::set<std::string> problem_urls_in(std::string_view text) {
  std::set<std::string> found;
  for (const std::string& url : urls_in(text))
    if (is_a_judges_problem(url)) found.insert(url);
  return found;
}

ProblemChoice problem_of(const run::Source& program, bool only_its_folder) {
  const fs::path& path = program.path;
  if (std::error_code missing; !is_regular_file(path, missing)) return {};
  const Parts parts = read_parts(folder_of(path), path);
  ProblemChoice its_folder{.own_inputs = parts.own_inputs};
  if (has_inputs(parts)) its_folder.folder = canonical(folder_of(path));
  if (only_its_folder || !parts.own_inputs.empty()) return its_folder;

  const Catalogue catalogue;
  const bool is_a_function = run::is_only_a_function(program);
  // On Programmers, every function is called solution.
  const bool is_for_leetcode =
      is_a_function && run::signature_of(program).value_or(model::Signature{}).name != "solution";
  std::optional<Clue> named;
  if (is_for_leetcode) named = leetcode_in_names(path, catalogue);
  if (!is_a_function) named = id_in_names(path, !parts.url.empty() || parts.is_package);
  const std::optional<Clue> clue = best_clue(links_in(program, catalogue), named);
  if (clue) {
    if (std::optional<ProblemChoice> found = look_up(*clue, path, is_a_function, catalogue))
      return *found;
  }
  if (has_inputs(parts)) return its_folder;

  // A name such as scc.cpp may be a collection's id, but 1.py and a.py are places in any contest.
  const std::string stem = path.stem();
  const auto is_a_place = [](const std::string& word) {
    return is_a_number(word) || is_a_letter(word);
  };
  if (!std::ranges::all_of(words_in_name(stem), is_a_place) && problems::find(stem) == nullptr) {
    const Clue whole{stem, message("id-in-the-name", path.filename().string())};
    if (std::optional<ProblemChoice> found = look_up(whole, path, is_a_function, catalogue))
      return *found;
  }
  if (parts.statement_file && (!clue || has_samples(*parts.statement_file))) {
    return {.folder = canonical(folder_of(path)), .own_inputs = {parts.statement_file->path}};
  }
  return {.unknown_id = clue ? clue->id : ""};
}

void advise_on_unknown_id(const fs::path& program, const std::string& id) {
  const std::optional<model::Message> advice = Catalogue().advice_on(id);
  if (!advice) return;
  const model::Message place = program.has_parent_path()
                                   ? model::verbatim(program.parent_path().string())
                                   : message("this-folder");
  throw model::ProblemError(
      message("id-in-name-is-unknown", message("no-parts", place), id, *advice));
}

}  // namespace upsolve::load
