// upsolve's own layout, which takes in testcase.ac's folders and oj's test/.

#include <algorithm>

#include "load/packages/layouts.hpp"

namespace upsolve::load {

namespace fs = std::filesystem;

namespace {

enum class FileRole {
  none,
  validator,
  generator,
  single_generator,
  reference,
  rejected,
  checker,
  interactor
};

FileRole role_of(const fs::path& file) {
  if (!file.has_extension()) return FileRole::none;
  const std::string stem = in_lower_case(file.stem());
  if (stem == "validator") return FileRole::validator;
  if (stem == "checker") return FileRole::checker;
  if (stem == "interactor") return FileRole::interactor;
  if (stem == "gen" || stem.starts_with("gen_") || stem.starts_with("generator"))
    return FileRole::generator;
  if (stem.starts_with("singlegen")) return FileRole::single_generator;
  if (stem == "reference" || stem.starts_with("correct") || stem.starts_with("brute"))
    return FileRole::reference;
  return stem.starts_with("rejected") ? FileRole::rejected : FileRole::none;
}

/// One of testcase.ac's language tags, where it says more than the file's extension.
void apply_language_tag(const std::string& tag, run::Source& source) {
  if (tag == "pypy3") source.language = "pypy";
}

bool is_of_testcase_ac(const Setting& metadata) {
  return metadata["timeLimitMs"] || metadata["isSpecialJudge"];
}

void read_metadata(const Setting& metadata, Parts& parts) {
  parts.title = metadata["title"].text();
  parts.url = metadata["externalLink"].text();
  parts.seconds = metadata["timeLimitMs"].seconds(1000);
  parts.megabytes = metadata["memoryLimitMb"].megabytes();
  using enum model::Comparison::Mode;
  const bool is_baekjoon =
      is_of_testcase_ac(metadata) || parts.url.find("acmicpc.net/") != std::string::npos;
  parts.comparison = {.mode = is_baekjoon ? baekjoon : automatic};
  if (metadata["outputOnly"].is_true())
    parts.tests.push_back({.name = "the empty input", .input_text = ""});

  const Setting& own = metadata["upsolve"];
  if (!own) return;
  model::Comparison& comparison = *parts.comparison;
  if (const Setting& compare = own["compare"]) {
    const auto mode = model::mode_named(compare.text());
    if (!mode) compare.refuse("auto, words, lines, baekjoon or exact");
    comparison.mode = *mode;
  }
  comparison.ignore_case = own["ignore_case"].is_true();
  comparison.tolerance = own["tolerance"].number(1);
  for (const Setting& setting : own.children) {
    if (setting.key != "compare" && setting.key != "ignore_case" && setting.key != "tolerance")
      setting.refuse("left out: the keys under upsolve are compare, ignore_case and tolerance");
  }
}

void add_program(Folder& folder, const fs::path& file, FileRole role, const Setting& metadata) {
  Parts& parts = folder.parts;
  const std::string& tag = metadata["codes"][file.string()].text();
  if (role == FileRole::checker || role == FileRole::interactor) {
    std::optional<ProgramPart>& judge =
        role == FileRole::checker ? parts.checker : parts.interactor;
    if (judge) {
      parts.warnings.push_back(model::message("part-has-a-rival", folder.name(file), judge->name));
    } else {
      judge = folder.judge(file);
      apply_language_tag(tag, judge->source);
      if (is_of_testcase_ac(metadata)) judge->convention = Convention::testcase_ac;
    }
    return;
  }
  std::optional<ProgramPart> program = folder.program(file);
  if (!program) {
    if (role == FileRole::validator) parts.lacks_a_validator = true;
    return;
  }
  apply_language_tag(tag, program->source);
  if (role == FileRole::validator) parts.validators.push_back(*program);
  if (role == FileRole::generator) parts.generators.push_back(*program);
  if (role == FileRole::reference) parts.references.push_back(*program);
  if (role == FileRole::rejected) parts.rejected.push_back(*program);
  if (role == FileRole::single_generator) {
    parts.tests.push_back({.name = program->name,
                           .generator = program,
                           .answer_file = folder.file(file.string() + ".out")});
  }
}

void add_format(Folder& folder, const std::vector<fs::path>& files, const fs::path& solution_stem) {
  std::vector<fs::path> formats;
  for (const fs::path& file : files)
    if (in_lower_case(file.extension()) == ".format" && folder.file(file)) formats.push_back(file);
  for (const fs::path& file : formats)
    if (formats.size() == 1 || file.stem() == solution_stem)
      folder.parts.format = folder.file(file);
  if (!formats.empty() && !folder.parts.format)
    folder.parts.warnings.push_back(
        model::message("several-formats", folder.name(formats[0]), folder.name(formats[1])));
}

void add_test_files(Folder& folder, std::vector<fs::path> files, const fs::path& solution_stem) {
  std::set<fs::path> programs;
  for (const fs::path& file : files)
    if (run::looks_like_program(file)) programs.insert(file.stem());
  for (const char* inner : {"test", "tests"})
    for (fs::path& file : folder.list(inner)) files.push_back(std::move(file));
  std::vector<TestFiles> tests = pair_test_files(files, true);
  // In a contest's folder, with a.cpp, a.in, b.cpp and b.in, each test has its own problem.
  const auto is_its_own = [&](const TestFiles& test) { return test.input.stem() == solution_stem; };
  const bool one_for_each = std::ranges::any_of(tests, is_its_own);
  for (const TestFiles& test : tests) {
    if (one_for_each && !is_its_own(test) && programs.contains(test.input.stem())) continue;
    if (const auto input = folder.file(test.input)) {
      folder.parts.tests.push_back(
          {.name = folder.name(test.input),
           .input_file = input,
           .answer_file = test.answer ? folder.file(*test.answer) : std::nullopt});
    }
  }
}

}  // namespace

bool is_named_as_a_part(const fs::path& name) {
  return (role_of(name) != FileRole::none && run::looks_like_program(name)) ||
         in_lower_case(name.extension()) == ".format" || !pair_test_files({name}, true).empty();
}

void read_own_layout(Folder& folder, const std::optional<fs::path>& solution) {
  Parts& parts = folder.parts;
  const Setting metadata = folder.yaml("metadata.yaml");
  read_metadata(metadata, parts);
  parts.statement = folder.statement("description.md");
  if (const auto testlib = folder.library("third_party/testlib", "testlib.h"))
    folder.include_folders.push_back(*testlib);

  const std::vector<fs::path> files = folder.list("");
  for (const fs::path& file : files) {
    const FileRole role = role_of(file);
    std::error_code error;
    if (role == FileRole::none || folder.has_folder(file) || is_no_program(folder.root() / file))
      continue;
    if (solution && fs::equivalent(*solution, folder.root() / file, error)) continue;
    add_program(folder, file, role, metadata);
  }
  // A brute force is the slowest, and a compiled program the quickest.
  const auto slowness = [](const ProgramPart& program) {
    const fs::path& path = program.source.path;
    return std::pair(in_lower_case(path.stem()).starts_with("brute"), !is_c_or_cpp(path));
  };
  std::ranges::stable_sort(parts.references, {}, slowness);
  parts.has_accepted_solutions =
      parts.seconds && !parts.url.empty() &&
      std::ranges::all_of(parts.references, [](const ProgramPart& program) {
        return program.source.path.filename().string().starts_with("correct_");
      });

  const fs::path solution_stem = solution ? solution->stem() : "";
  add_format(folder, files, solution_stem);
  add_test_files(folder, files, solution_stem);
  read_cph(folder, solution);
  if (metadata["isSpecialJudge"].is_true() && !metadata["upsolve"])
    parts.allows_many_answers = true;
}

}  // namespace upsolve::load
