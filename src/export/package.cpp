#include "export/package.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <algorithm>
#include <array>

#include "export/carried_programs.hpp"
#include "export/statement.hpp"
#include "export/submission.hpp"
#include "export/validator.hpp"
#include "judging/compare.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace upsolve::packaging {
namespace {

constexpr std::string_view kSignature = "# Made by upsolve export.\n";
/// Starts a comment that names the submission, whose name in Java may be anything.
constexpr std::string_view kSubmissionMark = "# Made with ";
constexpr std::size_t kUsualOutputMegabytes = 8;  // What judges allow unless told otherwise.
constexpr const char* kValidatorPath = "input_validators/validate.py";
constexpr const char* kValidOutputPath = "data/valid_output/test_group.yaml";

enum class Reader { domjudge, icpc_tools };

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
    "data/s*/test_group.yaml",
    kValidOutputPath,
    "*statement/problem.en.tex",
    "submissions/accepted/solution.*",
    "submissions/accepted/solution/*",
    "checker/*",
    "output_validator/*",
    "output_validators/checker/*",
    "input_validators/validator[1-9]/*",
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

/// The judges' validator ignores case unless it is told not to.
std::vector<std::string> validator_flags(const std::optional<model::Comparison>& comparison) {
  std::vector<std::string> flags;
  if (!comparison) return flags;
  if (!comparison->ignore_case) flags.emplace_back("case_sensitive");
  if (comparison->mode == model::Comparison::Mode::exact)
    flags.emplace_back("space_change_sensitive");
  if (const auto& tolerance = comparison->tolerance; tolerance && tolerance->is_one_number()) {
    flags.insert(flags.end(), {"float_tolerance", fmt::format("{}", tolerance->absolute)});
  } else if (tolerance) {
    flags.insert(flags.end(), {"float_absolute_tolerance", fmt::format("{}", tolerance->absolute),
                               "float_relative_tolerance", fmt::format("{}", tolerance->relative)});
  }
  return flags;
}

/// The same for the same problem, in the form of a random UUID.
std::string uuid_of(const model::Description& problem) {
  Random random(model::Input(title_of(problem) + problem.format + problem.statement, {}).hash());
  const auto digits = [&](int count) { return random.between(0LL, (1LL << 4 * count) - 1); };
  const std::array groups{digits(8), digits(4), digits(3), digits(3), digits(12)};
  return fmt::format("{:08x}-{:04x}-4{:03x}-8{:03x}-{:012x}", groups[0], groups[1], groups[2],
                     groups[3], groups[4]);
}

/// Returns the lines for problem.yaml.
std::string add_judging(const check::Problem& problem, const PackageContents& contents,
                        const TestSet& tests, Reader reader, Files& files) {
  const std::string folder = contents.legacy ? "output_validators/checker" : "output_validator";
  const char* const custom = contents.legacy ? "validation: custom\n" : "";
  if (contents.checker) {
    carry_as_output_validator(*contents.checker, folder, files);
    return custom;
  }
  const std::optional<model::Comparison> comparison = problem.checker->comparison();
  std::vector<std::string> flags = validator_flags(comparison);
  if (comparison && carries_the_layout(*comparison, tests)) {
    flags.emplace(flags.begin(), name(comparison->mode));
    carry_comparison(flags, folder, files);
    return custom;
  }
  if (flags.empty()) return "";
  if (!contents.legacy) {
    files["data/sample/test_group.yaml"] = files["data/secret/test_group.yaml"] =
        fmt::format("output_validator_args: ['{}']\n", fmt::join(flags, "', '"));
  }
  // DOMjudge reads the legacy key in either version, and never the newer one.
  if (!contents.legacy && reader != Reader::domjudge) return "";
  return fmt::format("validator_flags: '{}'\n", fmt::join(flags, " "));
}

Files data_and_settings(const check::Problem& problem, const PackageContents& contents,
                        std::string_view title, const TestSet& tests, Reader reader) {
  Files files;
  add_numbered(files, tests.samples, "data/sample/", "ans");
  add_numbered(files, tests.secrets, "data/secret/", "ans");
  const model::Limits& limits = problem.description.limits.base;
  std::string settings(kSignature);
  if (!contents.legacy) settings += "problem_format_version: 2025-09\n";
  settings += fmt::format("uuid: {}\n", uuid_of(problem.description));
  settings += fmt::format("name: {}\n{}limits:\n  memory: {}\n", yaml_text(title),
                          add_judging(problem, contents, tests, reader, files), limits.megabytes);
  if (!contents.legacy) {
    // The limit must be a multiple of the resolution, which is one second unless it is given.
    settings += fmt::format("  time_limit: {0}\n  time_resolution: {0}\n", limits.seconds);
  }
  std::size_t longest = 0;
  for (const TestCase& test : tests.secrets) longest = std::max(longest, test.answer.size());
  if (const std::size_t megabytes = 2 * (longest >> 20) + 2; megabytes > kUsualOutputMegabytes)
    settings += fmt::format("  output: {}\n", megabytes);
  files["problem.yaml"] = std::move(settings);
  return files;
}

void add_validators(const check::Problem& problem, const PackageContents& contents,
                    const TestSet& tests, Files& files, std::vector<std::string>& notes) {
  int carried = 0;
  for (const load::ProgramPart& validator : contents.validators) {
    try {
      carry_as_input_validator(validator, fmt::format("input_validators/validator{}", carried + 1),
                               files);
      ++carried;
    } catch (const UserError& error) {
      notes.emplace_back(error.what());
    }
  }
  try {
    if (!problem.description.format.empty()) {
      files[kValidatorPath] = input_validator(
          problem.description, contents.narrowings, tests,
          contents.built_in != nullptr ? contents.built_in->guarantee_in_python : "");
      return;
    }
  } catch (const UserError& error) {
    if (carried == 0) notes.emplace_back(error.what());
  }
  if (carried > 0) return;
  notes.emplace_back(contents.validators.empty()
                         ? "ICPC tools want an input validator; add --validator"
                         : "ICPC tools want an input validator, and the package has none");
}

void add_submission(const PackageContents& contents, Files& files,
                    std::vector<std::string>& notes) {
  for (const load::ProgramPart& reference : contents.references) {
    Files submission = as_a_submission(reference.source);
    for (auto& [name, bytes] : submission) {
      files["submissions/accepted/" + name] = std::move(bytes);
      if (!name.starts_with("solution"))
        files["problem.yaml"] += fmt::format("{}submissions/accepted/{}\n", kSubmissionMark, name);
    }
    if (!submission.empty()) return;
  }
  notes.emplace_back("ICPC tools want an accepted submission; add one source file yourself");
}

}  // namespace

bool carries_the_layout(const model::Comparison& comparison, const TestSet& tests) {
  using enum model::Comparison::Mode;
  if (comparison.mode != baekjoon && comparison.mode != automatic) return comparison.mode == lines;
  const auto has_a_picture = [](const TestCase& test) {
    return judging::comparison_for(test.answer, {automatic}).mode == lines;
  };
  return std::ranges::any_of(tests.samples, has_a_picture) ||
         std::ranges::any_of(tests.secrets, has_a_picture);
}

Files oj_files(const TestSet& tests, const PackageContents& contents) {
  Files files;
  add_numbered(files, tests.samples, "sample-", "out");
  add_numbered(files, tests.secrets, "secret-", "out");
  if (contents.checker) carry_as_oj_judge(*contents.checker, "checker", files);
  return files;
}

Files domjudge_files(const check::Problem& problem, const PackageContents& contents,
                     const TestSet& tests) {
  Files files =
      data_and_settings(problem, contents, title_of(problem.description), tests, Reader::domjudge);
  // The name is in problem.yaml alone, since PHP expands variables in the values of an INI file.
  files["domjudge-problem.ini"] =
      fmt::format("timelimit='{}'\n", problem.description.limits.base.seconds);
  files["problem.html"] = statement_html(problem, contents.narrowings, tests.samples);
  return files;
}

Files icpc_files(const check::Problem& problem, const PackageContents& contents,
                 const TestSet& tests, std::vector<std::string>& notes) {
  Files files = data_and_settings(problem, contents, ascii_title_of(problem.description), tests,
                                  Reader::icpc_tools);
  files[contents.legacy ? "problem_statement/problem.en.tex" : "statement/problem.en.tex"] =
      statement_tex(problem, contents.narrowings, notes);
  // Unless it is told so, BAPCtools wants an output validator to take any case and any whitespace.
  if (files.contains("output_validator/run"))
    files[kValidOutputPath] = "output_validator_args: [case_sensitive, space_change_sensitive]\n";
  add_validators(problem, contents, tests, files, notes);
  if (contents.built_in != nullptr) {
    files["submissions/accepted/solution.cpp"] = contents.built_in->submission;
  } else {
    add_submission(contents, files, notes);
  }
  return files;
}

bool holds_only_an_export(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  const bool has_settings = fs::is_regular_file(folder / "problem.yaml");
  const std::string settings = has_settings ? read_file(folder / "problem.yaml") : "";
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_symlink()) return false;
    if (entry.is_directory()) continue;
    const fs::path path = entry.path().lexically_relative(folder);
    const auto matches = [&](const char* pattern) {
      return fnmatch(pattern, path.c_str(), 0) == 0;
    };
    const std::string mark = fmt::format("\n{}{}\n", kSubmissionMark, path.string());
    if (std::ranges::none_of(kExportedPaths, matches) && settings.find(mark) == settings.npos)
      return false;
  }
  if (has_settings) return settings.starts_with(kSignature);
  return fs::is_empty(folder) ||
         (fs::exists(folder / "sample-001.in") && fs::exists(folder / "secret-001.in"));
}

}  // namespace upsolve::packaging
