// A file is named SOLUTION-PLACE-pPROGRAM-jJUDGE-CONTENT-COPY.in: the solution's name for people,
// digests of its whole path, of its text, of what judged it and of the input, and a number that
// passes over edited copies. Names without PROGRAM and JUDGE are read too.

#include "cli/memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "run/command.hpp"
#include "support/files.hpp"
#include "support/publish.hpp"

namespace upsolve::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostRememberedFiles = 500;
constexpr std::size_t kMostRememberedBytes = 32 << 20;
constexpr std::size_t kMostOwnInputs = 8;
constexpr std::size_t kMostEarlierInputs = 32;

std::string digest_part(std::string_view bytes) {
  return fmt::format("-{:012x}-", std::hash<std::string_view>()(bytes) >> 16);
}

/// How the names of a solution's files begin. A command is the same one only in the same folder.
std::string prefix_of(const run::Source& solution) {
  const bool is_command = solution.command.has_value();
  const fs::path place = is_command ? fs::current_path() / *solution.command
                                    : fs::absolute(solution.path).lexically_normal();
  std::string name = is_command ? "command" : place.filename().string().substr(0, 40);
  std::ranges::replace_if(
      name, [](unsigned char byte) { return std::isalnum(byte) == 0; }, '_');
  name += digest_part(place.string());
  name.pop_back();
  return name;
}

/// What a word stands for: the bytes of the plain file that it names, or else itself.
std::string digest_of_words(const std::vector<std::string>& words) {
  std::string all;
  for (const std::string& word : words) {
    std::error_code missing;
    all += digest_part(fs::is_regular_file(word, missing) ? read_file(word) : word);
  }
  return digest_part(all).substr(1, 8);
}

/// None for a file that was edited, or that another check has just removed.
std::optional<Memory::Entry> entry_at(const fs::path& path) {
  try {
    if (path.extension() != ".in" || !fs::is_regular_file(path)) return std::nullopt;
    std::string input = read_file(path, kMostRememberedBytes);
    if (path.filename().string().find(digest_part(input)) == std::string::npos) return std::nullopt;
    return Memory::Entry{path, fs::last_write_time(path), std::move(input)};
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

std::vector<Memory::Entry> latest_first(const fs::path& folder) {
  std::vector<Memory::Entry> entries;
  for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
    if (auto entry = entry_at(file.path())) entries.push_back(std::move(*entry));
  }
  // Checks at once must agree on which files are the oldest.
  std::ranges::sort(entries, std::greater(),
                    [](const Memory::Entry& entry) { return std::tie(entry.found, entry.path); });
  return entries;
}

fs::path save_under(const fs::path& folder, std::string_view prefix, std::string_view input) {
  fs::create_directories(folder);
  for (int copy = 1;; ++copy) {
    fs::path path = folder / fmt::format("{}{}{}.in", prefix, digest_part(input), copy);
    if (!publish_file(path, Replace::nothing, input) && !entry_at(path)) continue;
    fs::last_write_time(path, fs::file_time_type::clock::now());
    return path;
  }
}

void forget_oldest(const fs::path& folder, const fs::path& spared) {
  std::size_t files = 0;
  std::size_t bytes = 0;
  for (const Memory::Entry& entry : latest_first(folder)) {
    bytes += entry.input.size();
    const bool too_many = ++files > kMostRememberedFiles || bytes > kMostRememberedBytes;
    if (too_many && entry.path != spared) fs::remove(entry.path);
  }
}

}  // namespace

Memory::Memory(const model::Problem& problem, std::vector<std::string> judge_flags)
    : problem_(problem.is_users() ? prefix_of({problem.name}) : problem.name) {
  for (const model::GivenTest& test : problem.tests)
    judge_flags.push_back(digest_part(test.answer.value_or("")));
  judge_part_ = "-j" + digest_of_words(judge_flags);
  try {
    entries_ = latest_first(folder());
  } catch (const std::runtime_error&) {
    entries_.clear();
  }
}

Memory::Solution Memory::identify(const run::Source& source) {
  const std::vector<std::string> words =
      source.command ? run::split_command(*source.command) : std::vector{source.path.string()};
  return {prefix_of(source), "-p" + digest_of_words(words)};
}

std::vector<check::Earlier> Memory::earlier(const Solution& solution,
                                            std::optional<std::int64_t> runs) const {
  const std::size_t most =
      runs ? std::min<std::size_t>(*runs / 2, kMostEarlierInputs) : kMostEarlierInputs;
  std::vector<check::Earlier> inputs;
  std::set<std::string_view> taken;
  for (const bool own : {true, false}) {
    for (const Entry& entry : entries_) {
      if (inputs.size() >= (own ? kMostOwnInputs : most)) break;
      const std::string name = entry.path.filename();
      if (name.starts_with(solution.prefix) != own || !taken.insert(entry.input).second) continue;
      const bool same_judge = name.find(judge_part_) != name.npos;
      const bool same_program = name.find(solution.text_part) != name.npos;
      inputs.push_back({entry.input, own, same_judge && !same_program});
    }
  }
  return inputs;
}

std::optional<fs::path> Memory::remember(const Solution& solution, std::string_view input) const {
  try {
    fs::path path = save_under(folder(), solution.prefix + solution.text_part + judge_part_, input);
    forget_oldest(folder(), path);
    return path;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

fs::path Memory::folder() const { return state_folder() / "counterexamples" / problem_; }

}  // namespace upsolve::cli
