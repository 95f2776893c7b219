#include <algorithm>
#include <fstream>
#include <map>

#include "load/packages/layouts.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::load {

namespace fs = std::filesystem;

namespace {

/// The path with its extension in lower case.
std::string plain_spelling(fs::path path) {
  return path.replace_extension(in_lower_case(path.extension()));
}

/// testcase.ac's name for an input that has no answer.
bool is_a_fixed_testcase(const fs::path& name) {
  if (!name.has_extension()) return name.string().starts_with("testcase_");
  return name.string().starts_with("testcase") && name.extension() == ".txt" &&
         !name.stem().has_extension();
}

/// The answers that input.txt, atcoder-tools' in_1.txt or competitest's a_input0.txt may have, in
/// lower case. output.txt comes last, since beside expected.txt it is the program's own output.
std::vector<std::string> answers_to_a_text(const std::string& name) {
  if (!name.ends_with(".txt")) return {};
  const auto is_a_letter_at = [&](std::size_t at) {
    return at < name.size() && name[at] >= 'a' && name[at] <= 'z';
  };
  for (const std::string_view word : {"input", "in"}) {
    const std::size_t at = name.rfind(word);
    if (at == name.npos || is_a_letter_at(at - 1) || is_a_letter_at(at + word.size())) continue;
    std::vector<std::string> names;
    for (const char* other : {"expected_output", "expected", "answer", "ans", "output", "out"})
      names.push_back(std::string(name).replace(at, word.size(), other));
    return names;
  }
  return {};
}

}  // namespace

bool is_compiled(const fs::path& file) {
  std::error_code missing;
  if (!is_listed(in_lower_case(file.extension()), ".out .a") || !is_regular_file(file, missing))
    return false;
  std::string start(4, ' ');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  // ELF, two kinds of Mach-O, and Windows.
  return is_listed(start, "\177ELF \xCF\xFA\xED\xFE \xCA\xFE\xBA\xBE") ||
         start.starts_with("MZ\x90");
}

std::vector<TestFiles> pair_test_files(const std::vector<fs::path>& files, bool loosely) {
  std::map<std::string, fs::path> by_spelling;
  for (const fs::path& path : files) by_spelling[plain_spelling(path)] = path;
  // A1.in may have a1.out, unless that is the answer of a1.in.
  std::map<std::string, fs::path> in_any_case;
  for (const fs::path& path : files) in_any_case[in_lower_case(path)] = path;
  const auto answer_for = [&](const std::string& start,
                              const char* end) -> std::optional<fs::path> {
    for (const char* extension : {".ans", ".out", ".a"}) {
      const auto found = by_spelling.find(start + extension + end);
      if (found != by_spelling.end()) return found->second;
    }
    const std::string lower = in_lower_case(start);
    for (const char* extension : {".ans", ".out", ".a"}) {
      const auto found = in_any_case.find(lower + extension + end);
      if (found != in_any_case.end() &&
          !by_spelling.contains(found->second.string().substr(0, start.size()) + ".in" + end))
        return found->second;
    }
    return std::nullopt;
  };
  const auto text_answer_for = [&](const fs::path& path) -> std::optional<fs::path> {
    for (const std::string& name : answers_to_a_text(in_lower_case(path.filename()))) {
      const auto found = in_any_case.find(in_lower_case(path.parent_path() / name));
      if (found != in_any_case.end()) return found->second;
    }
    return std::nullopt;
  };
  std::vector<TestFiles> tests;
  for (const fs::path& path : files) {
    const std::string name = in_lower_case(path.filename());
    const std::string whole = path;
    if (name.ends_with(".in")) {
      tests.push_back({path, answer_for(whole.substr(0, whole.size() - 3), "")});
    } else if (name.find_first_not_of("0123456789") == std::string::npos) {
      auto answer = answer_for(whole, "");
      if (answer && !by_spelling.contains(whole + ".in"))
        tests.push_back({path, std::move(answer)});
    } else if (loosely && name.ends_with(".in.txt")) {
      tests.push_back({path, answer_for(whole.substr(0, whole.size() - 7), ".txt")});
    } else if (auto answer = text_answer_for(path)) {
      tests.push_back({path, std::move(answer), true});
    } else if (loosely && is_a_fixed_testcase(name)) {
      tests.push_back({path});
    }
  }
  return tests;
}

std::vector<TestPart> tests_in(const fs::path& folder) {
  if (!fs::is_directory(folder))
    throw UserError(tr("{} is not a folder; --tests takes one with .in files", folder.string()));
  std::vector<fs::path> files;
  std::size_t entries = 0;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
    if (++entries > kMostEntries) {
      throw UserError(tr("{} holds more than the limit of {} files", folder.string(),
                         with_commas(kMostEntries)));
    }
    std::error_code error;
    const bool from_macos = entry.path().filename().string().starts_with("._");
    if (!from_macos && entry.exists(error) && !entry.is_directory(error) && !is_compiled(entry))
      files.push_back(entry.path());
  }
  std::ranges::sort(files);
  std::vector<TestPart> tests;
  for (const TestFiles& test : pair_test_files(files, false))
    tests.push_back({.name = test.input, .input_file = test.input, .answer_file = test.answer});
  if (tests.empty()) throw UserError(tr("{} holds no .in file", folder.string()));
  return tests;
}

}  // namespace upsolve::load
