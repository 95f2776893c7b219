// upsolve's own layout, which takes in testcase.ac's folders and oj's test/.

#include <algorithm>
#include <map>

#include "load/packages/layouts.hpp"
#include "load/packages/owners.hpp"
#include "support/text.hpp"

namespace upsolve::load {

namespace fs = std::filesystem;

namespace {

using Owner = Owners::Owner;

constexpr std::string_view kWordsForAKindOfTest =
    "big large huge max maximum min minimum small tiny edge corner random hack stress tle";
constexpr std::string_view kTemplatesOfBuildTools =
    "requirements constraints manifest makefile configure config";

enum class FileRole {
  none,
  format,
  validator,
  generator,
  single_generator,
  reference,
  rejected,
  checker,
  interactor
};

FileRole role_called(const std::string& stem) {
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

FileRole role_of(const fs::path& file) {
  if (in_lower_case(file.extension()) == ".format") return FileRole::format;
  return file.has_extension() ? role_called(in_lower_case(file.stem())) : FileRole::none;
}

/// The role of a_gen.py or checker_a.py. It only counts where the rest names a program, since
/// checker_old.py is no checker.
FileRole role_among_words(const fs::path& file) {
  if (!file.has_extension()) return FileRole::none;
  for (const std::string& word : words_in_name(file.stem().string()))
    if (const FileRole role = role_called(word); role != FileRole::none) return role;
  return FileRole::none;
}

/// One of testcase.ac's language tags, where it says more than the file's extension.
void apply_language_tag(const std::string& tag, run::Source& source) {
  if (tag == "pypy3") source.language = "pypy";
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

void add_format(Folder& folder, std::vector<fs::path> formats) {
  std::erase_if(formats, [&](const fs::path& file) { return !folder.file(file); });
  if (formats.size() == 1) folder.parts.format = folder.file(formats[0]);
  if (formats.size() > 1) {
    folder.parts.warnings.push_back(
        model::message("several-formats", folder.name(formats[0]), folder.name(formats[1])));
  }
}

void rank_references(Parts& parts) {
  // A brute force is the slowest, and a compiled program the quickest.
  const auto slowness = [](const ProgramPart& program) {
    const fs::path& path = program.source.path;
    return std::pair(in_lower_case(path.stem()).find("brute") != std::string::npos,
                     !is_c_or_cpp(path));
  };
  std::ranges::stable_sort(parts.references, {}, slowness);
  parts.has_accepted_solutions =
      parts.seconds && !parts.url.empty() &&
      std::ranges::all_of(parts.references, [](const ProgramPart& program) {
        return program.source.path.filename().string().starts_with("correct_");
      });
}

bool is_named_as_a_test(const fs::path& input) {
  const std::string name = in_lower_case(input.filename());
  return input.has_parent_path() || name.starts_with("testcase") ||
         name.starts_with("additional") ||
         std::ranges::all_of(subject_of(input), [](const std::string& word) {
           return is_a_number(word) || is_listed(word, kWordsForAKindOfTest);
         });
}

/// Such as requirements.in, or setup.py.in.
bool is_a_build_template(const fs::path& input) {
  return run::looks_like_program(input.stem()) ||
         std::ranges::any_of(words_in_name(input.stem().string()), [](const std::string& word) {
           return is_listed(word, kTemplatesOfBuildTools);
         });
}

/// The programs among a folder's files that are no part of a problem.
std::vector<fs::path> solutions_among(std::vector<fs::path> files) {
  std::erase_if(files, [](const fs::path& file) {
    return !run::looks_like_program(file) || role_among_words(file) != FileRole::none;
  });
  return files;
}

/// Sorts a folder's files by their roles, and takes those that are for the solution's problem.
class OwnLayoutReader {
 public:
  OwnLayoutReader(Folder& folder, const std::optional<fs::path>& solution)
      : folder_(folder),
        solution_(solution),
        files_(folder.list("")),
        owners_(solutions_among(files_), solution) {
    for (const fs::path& file : files_) sort_by_role(file);
    std::vector<fs::path> files = files_;
    for (const char* inner : {"test", "tests", "testcases"})
      for (fs::path& file : folder.list(inner)) files.push_back(std::move(file));
    std::erase_if(files, [&](const fs::path& file) { return is_compiled(folder.root() / file); });
    tests_ = pair_test_files(files, true);
  }

  void read(const Setting& metadata) {
    weigh_the_folder();
    for (const auto& [role, files] : by_role_) {
      std::vector<fs::path> chosen = usable(files);
      // A part that is named after the solution takes the place of those that are not.
      if ((role == FileRole::format || !is_one_problem_) && has_own(chosen))
        std::erase_if(chosen, [&](const fs::path& file) { return !is_own(file); });
      for (const fs::path& file : chosen) {
        const bool gives_inputs =
            role == FileRole::format || role == FileRole::generator || role == FileRole::validator;
        if (gives_inputs && is_own(file)) folder_.parts.own_inputs.push_back(folder_.root() / file);
        if (role != FileRole::format) add_program(folder_, file, role, metadata);
      }
      if (role == FileRole::format) add_format(folder_, chosen);
    }
    rank_references(folder_.parts);
    read_cph(folder_, solution_);
    add_tests();
    std::vector<fs::path> named = files_;
    std::erase_if(named, [&](const fs::path& file) { return !is_own(file); });
    find_statement(folder_, named, has_rivals_ ? std::vector<fs::path>() : files_);
    if (left_out_ && !has_inputs(folder_.parts))
      folder_.parts.warnings.push_back(
          model::message("part-is-anothers", folder_.name(*left_out_)));
  }

 private:
  void sort_by_role(const fs::path& file) {
    const bool is_plain = role_of(file) != FileRole::none;
    const FileRole role = is_plain ? role_of(file) : role_among_words(file);
    if (role == FileRole::none || folder_.has_folder(file)) return;
    if (!is_plain && owners_.of(file) == Owner::nobody) return;
    const fs::path path = folder_.root() / file;
    std::error_code error;
    if (role != FileRole::format &&
        (is_no_program(path) || (solution_ && equivalent(*solution_, path, error))))
      return;
    by_role_[role].push_back(file);
  }

  /// A folder that was named for a program from elsewhere is one problem, unless its files show
  /// otherwise.
  void weigh_the_folder() {
    std::vector<fs::path> named;
    for (const auto& [role, files] : by_role_)
      named.insert(named.end(), files.begin(), files.end());
    const bool has_own_parts = has_own(named);
    for (const TestFiles& test : tests_) named.push_back(test.input);
    for (const std::string& program : cph_programs(folder_)) named.emplace_back(program);
    const auto rivals = owners_.rivals(named);
    if (rivals && !solution_) {
      folder_.parts.warnings.push_back(model::message(
          "several-problems", folder_.name(rivals->first), folder_.name(rivals->second)));
    }
    std::error_code error;
    const bool holds_the_solution =
        solution_ && equivalent(absolute(*solution_).parent_path(), folder_.root(), error);
    has_rivals_ = rivals.has_value();
    is_one_problem_ = !folder_.parts.url.empty() && !rivals;
    is_shared_ = solution_ && (holds_the_solution || rivals || (has_own_parts && !is_one_problem_));
  }

  bool is_own(const fs::path& file) const { return owners_.of(file) == Owner::solution; }
  bool has_own(const std::vector<fs::path>& files) const {
    return std::ranges::any_of(files, [&](const fs::path& file) { return is_own(file); });
  }

  /// The files of one role that are no other problem's.
  std::vector<fs::path> usable(std::vector<fs::path> files) {
    if (!is_shared_) return files;
    const bool has_its_own = std::ranges::any_of(files, [&](const fs::path& file) {
      return is_own(file) && !owners_.is_of_a_neighbour(file, true);
    });
    std::erase_if(files, [&](const fs::path& file) {
      // In testcase.ac's correct_AUTHOR_main.c, the last word is what the author called the file.
      if (is_one_problem_ && file.string().starts_with("correct_")) return false;
      const bool is_foreign = owners_.of(file) == Owner::another ||
                              (!is_one_problem_ && owners_.is_of_a_neighbour(file, has_its_own));
      if (is_foreign && !left_out_) left_out_ = file;
      return is_foreign;
    });
    return files;
  }

  void add_tests() {
    std::vector<fs::path> inputs;
    inputs.reserve(tests_.size());
    for (const TestFiles& test : tests_) inputs.push_back(test.input);
    inputs = usable(std::move(inputs));
    const bool has_its_own = has_own(inputs) || !folder_.parts.own_inputs.empty();
    const auto is_nobodys = [&](const fs::path& input) { return !is_own(input); };
    if (has_rivals_ && has_own(inputs)) {
      const auto first = std::ranges::find_if(inputs, [&](const fs::path& input) {
        return is_nobodys(input) && !is_a_build_template(input);
      });
      if (first != inputs.end())
        folder_.parts.warnings.push_back(
            model::message("tests-have-no-owner", folder_.name(*first)));
      std::erase_if(inputs, is_nobodys);
    }
    const std::set<fs::path> chosen(inputs.begin(), inputs.end());
    for (const TestFiles& test : tests_) {
      if (!chosen.contains(test.input) || (!test.answer && is_a_build_template(test.input)))
        continue;
      // Every program of a folder may read input.txt and write output.txt in its turn.
      if (test.is_scratch && has_its_own && !is_own(test.input) && subject_of(test.input).empty())
        continue;
      add_test(test);
    }
  }

  void add_test(const TestFiles& files) {
    const TestPart test{.name = folder_.name(files.input),
                        .input_file = folder_.file(files.input),
                        .answer_file = files.answer ? folder_.file(*files.answer) : std::nullopt};
    if (!test.input_file) return;
    if (files.is_scratch && (!test.answer_file || is_empty(*test.answer_file))) return;
    Parts& parts = folder_.parts;
    const bool is_its_own = is_own(files.input);
    if (is_its_own && test.answer_file) parts.own_inputs.push_back(*test.input_file);
    const bool is_a_test = files.answer || is_its_own || is_named_as_a_test(files.input);
    (is_a_test ? parts.tests : parts.stray_inputs).push_back(test);
  }

  Folder& folder_;
  const std::optional<fs::path>& solution_;
  std::vector<fs::path> files_;
  Owners owners_;
  std::map<FileRole, std::vector<fs::path>> by_role_;
  std::vector<TestFiles> tests_;
  bool has_rivals_ = false;      ///< It holds programs for different problems.
  bool is_one_problem_ = false;  ///< Its metadata says which.
  bool is_shared_ = false;       ///< Some files may be for another problem than the solution's.
  std::optional<fs::path> left_out_;  ///< The first file that was another problem's.
};

}  // namespace

bool is_named_as_a_part(const fs::path& name) {
  const FileRole role = role_of(name);
  return role == FileRole::format || (role != FileRole::none && run::looks_like_program(name)) ||
         (!pair_test_files({name}, true).empty() && !is_a_build_template(name));
}

void read_own_layout(Folder& folder, const std::optional<fs::path>& solution) {
  // testcase.ac's problems link to each other's files, and this file marks the top of them.
  if (const auto judge = folder.library("", "type_metadata.yaml"))
    folder.allow_links_within(judge->parent_path());
  const Setting metadata = folder.yaml("metadata.yaml");
  read_metadata(metadata, folder.parts);
  folder.parts.statement = folder.statement("description.md");
  if (const auto testlib = folder.library("third_party/testlib", "testlib.h"))
    folder.include_folders.push_back(*testlib);
  OwnLayoutReader(folder, solution).read(metadata);
  read_rules(metadata, folder.parts);
}

}  // namespace upsolve::load
