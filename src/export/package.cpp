#include "export/package.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <array>

#include "export/statement.hpp"
#include "export/validator.hpp"
#include "packaging/embedded.hpp"
#include "support/files.hpp"

namespace upsolve::packaging {
namespace {

constexpr std::string_view kSignature = "# Made by upsolve export.\n";
constexpr std::size_t kUsualOutputMegabytes = 8;  // What judges allow unless told otherwise.
constexpr const char* kTexPath = "problem_statement/problem.en.tex";
constexpr const char* kSubmissionPath = "submissions/accepted/solution.cpp";
constexpr const char* kValidatorPath = "input_validators/validate.py";

/// Every path that an exported folder may hold.
constexpr std::array kExportedPaths = {
    "sample-[0-9][0-9][0-9].in",
    "sample-[0-9][0-9][0-9].out",
    "secret-[0-9][0-9][0-9].in",
    "secret-[0-9][0-9][0-9].out",
    "data/sample/[0-9][0-9][0-9].in",
    "data/sample/[0-9][0-9][0-9].ans",
    "data/secret/[0-9][0-9][0-9].in",
    "data/secret/[0-9][0-9][0-9].ans",
    "problem.yaml",
    kTexPath,
    kSubmissionPath,
    kValidatorPath,
};

void add_numbered(Files& files, std::span<const TestCase> tests, std::string_view prefix,
                  std::string_view answer_ending) {
  for (std::size_t index = 0; index < tests.size(); ++index) {
    files[fmt::format("{}{:03}.in", prefix, index + 1)] = tests[index].input;
    files[fmt::format("{}{:03}.{}", prefix, index + 1, answer_ending)] = tests[index].answer;
  }
}

/// Within single quotes, YAML gives a meaning to nothing but the quote itself.
std::string yaml_text(std::string_view line) {
  std::string quoted = "'";
  for (const char letter : line) quoted.append(letter == '\'' ? 2 : 1, letter);
  return quoted + "'";
}

/// The judges' validator ignores case unless it is told not to. It minds all whitespace or none, so
/// `lines` becomes `words`, which rejects no right output.
std::string validator_flags(const model::Comparison& comparison) {
  std::vector<std::string> flags;
  if (!comparison.ignore_case) flags.emplace_back("case_sensitive");
  if (comparison.mode == model::Comparison::Mode::exact)
    flags.emplace_back("space_change_sensitive");
  if (comparison.tolerance)
    flags.push_back(fmt::format("float_tolerance {}", *comparison.tolerance));
  return flags.empty() ? "" : fmt::format("validator_flags: '{}'\n", fmt::join(flags, " "));
}

Files data_and_settings(const model::Problem& problem, std::string_view title,
                        const TestSet& tests) {
  Files files;
  add_numbered(files, tests.samples, "data/sample/", "ans");
  add_numbered(files, tests.secrets, "data/secret/", "ans");
  files["problem.yaml"] =
      fmt::format("{}name: {}\n{}limits:\n  memory: {}\n", kSignature, yaml_text(title),
                  validator_flags(problem.checker->comparison().value_or(model::Comparison{})),
                  problem.description.limits.base.megabytes);
  std::size_t longest = 0;
  for (const TestCase& test : tests.secrets) longest = std::max(longest, test.answer.size());
  if (const std::size_t megabytes = 2 * (longest >> 20) + 2; megabytes > kUsualOutputMegabytes)
    files["problem.yaml"] += fmt::format("  output: {}\n", megabytes);
  return files;
}

}  // namespace

Files oj_files(const TestSet& tests) {
  Files files;
  add_numbered(files, tests.samples, "sample-", "out");
  add_numbered(files, tests.secrets, "secret-", "out");
  return files;
}

Files domjudge_files(const model::Problem& problem, std::span<const std::string> narrowings,
                     const TestSet& tests) {
  Files files = data_and_settings(problem, title_of(problem.description), tests);
  // The name is in problem.yaml alone, since PHP expands variables in the values of an INI file.
  files["domjudge-problem.ini"] =
      fmt::format("timelimit='{}'\n", problem.description.limits.base.seconds);
  files["problem.html"] = statement_html(problem, narrowings, tests.samples);
  return files;
}

Files icpc_files(const model::Problem& problem, std::span<const std::string> narrowings,
                 const TestSet& tests) {
  Files files = data_and_settings(problem, ascii_title_of(problem.description), tests);
  files[kTexPath] = statement_tex(problem, narrowings);
  files[kSubmissionPath] = embedded(fmt::format("programs/{}.cpp", problem.description.name));
  files[kValidatorPath] = input_validator(problem.description, narrowings);
  return files;
}

bool holds_only_an_export(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_symlink()) return false;
    if (entry.is_directory()) continue;
    const fs::path path = entry.path().lexically_relative(folder);
    const auto matches = [&](const char* pattern) {
      return fnmatch(pattern, path.c_str(), 0) == 0;
    };
    if (std::ranges::none_of(kExportedPaths, matches)) return false;
  }
  if (fs::exists(folder / "problem.yaml"))
    return read_file(folder / "problem.yaml").starts_with(kSignature);
  return fs::is_empty(folder) ||
         (fs::exists(folder / "sample-001.in") && fs::exists(folder / "secret-001.in"));
}

}  // namespace upsolve::packaging
