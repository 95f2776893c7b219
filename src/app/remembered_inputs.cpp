// A file is named NAME-PATH-pPROGRAM-jJUDGE-INPUT-COPY.in. NAME is the program's, for people. The
// next four are xxHash digests: of the program's absolute path, of its text, of what judged it, and
// of the input, which shows whether the user has edited the file. COPY counts past such edited
// files.
//
// Stored files of version 0.1.0 still open. Their digests, and those in the names of their folders,
// are libstdc++'s std::hash. They name no judge, and count as the inputs of another program.

#include "app/remembered_inputs.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <set>
#include <tuple>
#include <utility>

#include "problems/problems.hpp"
#include "run/command.hpp"
#include "support/files.hpp"
#include "support/publish.hpp"

namespace upsolve::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostRememberedFiles = 500;
constexpr std::size_t kMostRememberedBytes = 32 << 20;
constexpr std::size_t kMostOwnInputs = 8;
constexpr std::size_t kMostEarlierInputs = 32;

std::string digest(std::string_view bytes) {
  return fmt::format("{:012x}", XXH3_64bits(bytes.data(), bytes.size()) >> 16);
}

std::string old_digest(std::string_view bytes) {
  return fmt::format("{:012x}", std::hash<std::string_view>()(bytes) >> 16);
}

/// NAME-PATH. A command counts as the same one only in the same folder.
std::string prefix_of(const run::Source& source, std::string (*hash)(std::string_view)) {
  const fs::path place = source.command ? fs::current_path() / *source.command
                                        : fs::absolute(source.path).lexically_normal();
  std::string name = source.command ? "command" : place.filename().string().substr(0, 40);
  std::ranges::replace_if(
      name, [](unsigned char byte) { return std::isalnum(byte) == 0; }, '_');
  return name + '-' + hash(place.string());
}

std::set<fs::path> answer_files(const fs::path& folder) {
  std::error_code error;
  std::set<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    const fs::path extension = entry->path().extension();
    const bool is_answer = extension == ".ans" || extension == ".out" || extension == ".a";
    if (is_answer && entry->is_regular_file(error)) files.insert(entry->path());
  }
  return files;
}

/// A digest of the words. A word stands for the text of the file that it names, or else for itself.
/// The folder of --tests stands for its answer files.
std::string version_of(const std::vector<std::string>& words) {
  std::string digests;
  for (std::size_t at = 0; at < words.size(); ++at) {
    std::set<fs::path> files;
    if (at > 0 && words[at - 1] == "--tests") files = answer_files(words[at]);
    if (std::error_code missing; fs::is_regular_file(words[at], missing)) files = {words[at]};
    if (files.empty()) digests += digest(words[at]);
    for (const fs::path& file : files) {
      // A file that cannot be read is for its build to report.
      if (access(file.c_str(), R_OK) == 0) digests += digest(read_file(file));
    }
  }
  return digest(digests).substr(0, 8);
}

fs::path folder_named(const std::string& name) { return state_folder() / "counterexamples" / name; }

/// None for a file that was edited, or that another check has just removed.
std::optional<RememberedInputs::Entry> entry_at(const fs::path& path) {
  try {
    if (path.extension() != ".in" || !fs::is_regular_file(path)) return std::nullopt;
    std::string input = read_file(path, kMostRememberedBytes);
    const std::string name = path.filename();
    const auto has = [&](const std::string& part) {
      return name.find('-' + part + '-') != name.npos;
    };
    if (!has(digest(input)) && !has(old_digest(input))) return std::nullopt;
    return RememberedInputs::Entry{path, fs::last_write_time(path), std::move(input)};
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

fs::path save_under(const fs::path& folder, std::string_view prefix, std::string_view input) {
  fs::create_directories(folder);
  for (int copy = 1;; ++copy) {
    fs::path path = folder / fmt::format("{}-{}-{}.in", prefix, digest(input), copy);
    if (!publish_file(path, Replace::nothing, input) && !entry_at(path)) continue;
    fs::last_write_time(path, fs::file_time_type::clock::now());
    return path;
  }
}

}  // namespace

RememberedInputs::RememberedInputs(const std::string& problem,
                                   const std::vector<std::string>& judging_flags,
                                   const std::vector<std::string>& dependencies)
    : folders_{problem}, judge_(version_of(judging_flags)) {
  if (!dependencies.empty()) judge_ = digest(judge_ + version_of(dependencies)).substr(0, 8);
  if (problems::find(problem) == nullptr)
    folders_ = {prefix_of({problem}, digest), prefix_of({problem}, old_digest)};
  try {
    entries_ = latest_first();
  } catch (const std::runtime_error&) {
    entries_.clear();
  }
}

RememberedInputs::Program RememberedInputs::identify(const run::Source& source,
                                                     const std::optional<std::string>& name) {
  std::vector<std::string> words =
      source.command ? run::split_command(*source.command) : std::vector{source.path.string()};
  if (!source.command)
    for (const fs::path& file : run::dependencies_of(source)) words.push_back(file);
  return {prefix_of(name ? run::Source{*name} : source, digest), version_of(words)};
}

std::vector<upsolve::check::Earlier> RememberedInputs::to_try_first(
    const Program& program, std::optional<std::int64_t> runs, bool only_the_same_judge) const {
  const std::size_t most =
      runs ? std::min<std::size_t>(*runs / 2, kMostEarlierInputs) : kMostEarlierInputs;
  std::vector<upsolve::check::Earlier> inputs;
  std::set<std::string_view> taken;
  for (const bool own : {true, false}) {
    for (const Entry& entry : entries_) {
      if (inputs.size() >= (own ? kMostOwnInputs : most)) break;
      const std::string name = entry.path.filename();
      const bool has_the_same_judge = name.find("-j" + judge_) != name.npos;
      if (only_the_same_judge && !has_the_same_judge) continue;
      const bool has_changed = name.find("-p" + program.version) == name.npos;
      if (name.starts_with(program.prefix) == own && taken.insert(entry.input).second)
        inputs.push_back({entry.input, own, has_the_same_judge && has_changed});
    }
  }
  return inputs;
}

std::optional<fs::path> RememberedInputs::remember(const Program& program,
                                                   std::string_view input) const {
  try {
    const std::string prefix = fmt::format("{}-p{}-j{}", program.prefix, program.version, judge_);
    fs::path path = save_under(folder_named(folders_.front()), prefix, input);
    forget_oldest(path);
    return path;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

std::vector<RememberedInputs::Entry> RememberedInputs::latest_first() const {
  std::vector<Entry> entries;
  for (const std::string& folder : folders_) {
    std::error_code missing;
    for (const fs::directory_entry& file : fs::directory_iterator(folder_named(folder), missing)) {
      if (auto entry = entry_at(file.path())) entries.push_back(std::move(*entry));
    }
  }
  // The path breaks ties, so that checks that run at once agree on which files are the oldest.
  std::ranges::sort(entries, std::greater(),
                    [](const Entry& entry) { return std::tie(entry.found, entry.path); });
  return entries;
}

void RememberedInputs::forget_oldest(const fs::path& spared) const {
  std::size_t files = 0;
  std::size_t bytes = 0;
  for (const Entry& entry : latest_first()) {
    bytes += entry.input.size();
    const bool too_many = ++files > kMostRememberedFiles || bytes > kMostRememberedBytes;
    if (too_many && entry.path != spared) fs::remove(entry.path);
  }
}

}  // namespace upsolve::app
