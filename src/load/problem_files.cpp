#include "load/problem_files.hpp"

#include <algorithm>

#include "format/model/format.hpp"
#include "load/packages/folder.hpp"
#include "problems/problems.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace upsolve::load {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLongestFormat = 64 << 10;

/// The folders that the layouts were read from.
std::vector<fs::path> problem_folders(const GatheredParts& parts, const ProblemRequest& request) {
  std::vector<fs::path> folders;
  if (parts.listed) folders.emplace_back(parts.listed->folder);
  if (request.name.empty() && request.solution && !gives_inputs(request))
    folders.push_back(fs::absolute(*request.solution).parent_path());
  if (std::error_code missing;
      problems::find(request.name) == nullptr && fs::is_directory(request.name, missing))
    folders.emplace_back(request.name);
  return folders;
}

/// Empty for a folder that is missing or cannot be read.
std::vector<fs::path> entries_under(const fs::path& folder, bool at_any_depth) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::skip_permission_denied, error),
       end;
       entry != end && paths.size() < kMostEntries; entry.increment(error)) {
    if (!at_any_depth || is_hidden(entry->path().filename())) entry.disable_recursion_pending();
    paths.push_back(entry->path());
  }
  return paths;
}

void list_test(const fs::path& input, std::vector<std::string>& files) {
  files.push_back(input);
  for (const char* extension : {".ans", ".out", ".a"})
    files.push_back(fs::path(input).replace_extension(extension));
}

/// The programs that a format names in `require program`.
std::vector<ProgramPart> programs_required_by(const fs::path& format,
                                              const ProblemRequest& request) {
  std::vector<ProgramPart> required;
  try {
    for (const std::string& name : format::parse(read_file(format, kLongestFormat)).programs)
      required.push_back(program_required_by(format, name, request));
  } catch (const std::runtime_error&) {
    return {};  // Loading the problem reports the fault.
  }
  return required;
}

void list_parts(const Parts& parts, const ProblemRequest& request, bool in_use,
                ProblemFiles& files) {
  const auto list_program = [&](const ProgramPart& part, bool judges) {
    const run::Source& source = part.source;
    // Where a package's sources are built from copies, the name is the original's path.
    files.programs.insert(files.programs.end(), {source.path, part.name});
    for (const fs::path& file : run::dependencies_of(source)) {
      (judges && in_use ? files.dependencies : files.all).push_back(file);
      if (source.command) files.programs.push_back(file);
    }
  };
  for (const auto* list : {&parts.validators, &parts.generators, &parts.references})
    for (const ProgramPart& part : *list) list_program(part, true);
  for (const auto* judge : {&parts.checker, &parts.interactor})
    if (*judge) list_program(**judge, true);
  for (const ProgramPart& part : parts.rejected) list_program(part, false);
  if (parts.format) {
    files.all.push_back(*parts.format);
    for (const ProgramPart& part : programs_required_by(*parts.format, request))
      list_program(part, true);
  }
  std::set<std::string> generators;
  for (const TestPart& test : parts.tests) {
    if (test.input_file) list_test(*test.input_file, files.tests);
    if (test.answer_file) files.tests.push_back(*test.answer_file);
    files.tests.insert(files.tests.end(), test.files.begin(), test.files.end());
    if (test.generator && generators.insert(test.generator->name).second)
      list_program(*test.generator, false);
  }
}

void list_folder(const fs::path& folder, bool is_package, ProblemFiles& files) {
  for (const fs::path& path : entries_under(folder / ".cph", false)) files.tests.push_back(path);
  for (const fs::path& path : entries_under(folder, is_package)) {
    // A package's headers may be built from copies, so no build names the originals.
    if (is_listed(path.extension().string(), ".yaml .xml .toml .ini .md .h .hpp") ||
        path.filename() == ".timelimit")
      files.all.push_back(path);
  }
}

/// A package has more answers and solutions than a check reads.
void list_the_rest_of_a_package(const fs::path& folder, ProblemFiles& files) {
  for (const char* name : {"data", "tests", "in", "out"}) files.tests.push_back(folder / name);
  for (const char* name : {"submissions", "solutions", "sol", "gen"})
    files.programs.push_back(folder / name);
}

}  // namespace

ProblemFiles files_of(const GatheredParts& parts, const ProblemRequest& request) {
  ProblemFiles files;
  list_parts(parts, request, true, files);
  // A statement holds the answers of its samples.
  if (parts.has_read_its_statement) files.tests.push_back(parts.statement_file->path);
  if (request.input) list_test(*request.input, files.tests);
  if (names_a_folder_or_zip(request.name) && fs::is_regular_file(request.name))
    files.tests.push_back(request.name);
  const std::vector<fs::path> folders = problem_folders(parts, request);
  for (const fs::path& folder : folders) {
    list_folder(folder, parts.is_package, files);
    // Any of these flags may take the place of one of the folder's parts.
    if (gives_a_part(request) || gives_a_comparison(request)) {
      Parts own = read_parts(folder, request.solution);
      add_include_folders(request, own);
      list_parts(own, request, false, files);
    }
  }
  for (const auto* list : {&files.tests, &files.programs, &files.dependencies})
    files.all.insert(files.all.end(), list->begin(), list->end());
  for (const fs::path& folder : folders)
    if (parts.is_package) list_the_rest_of_a_package(folder, files);
  for (const std::string& path : paths_in(request))
    if (problems::find(path) == nullptr) files.all.push_back(path);
  try {
    files.all.push_back(config_folder() / "config.toml");
    files.all.push_back(data_folder() / "collections.json");
  } catch (const Unavailable&) {
    return files;  // There is no home folder.
  }
  return files;
}

std::vector<std::string> test_files_in(const fs::path& folder) {
  std::vector<std::string> files;
  for (const fs::path& path : entries_under(folder, false))
    if (path.extension() == ".in") list_test(path, files);
  return files;
}

}  // namespace upsolve::load
