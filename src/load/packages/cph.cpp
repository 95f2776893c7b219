// cph keeps a program's tests in .cph/.PROGRAM_HASH.prob, where HASH comes from its full path.

#include <algorithm>

#include "load/packages/layouts.hpp"
#include "support/text.hpp"

namespace upsolve::load {

namespace fs = std::filesystem;

namespace {

/// Each file of cph's, after the name of its program.
std::vector<std::pair<std::string, fs::path>> cph_files(Folder& folder) {
  std::vector<std::pair<std::string, fs::path>> found;
  if (!folder.has_folder(".cph")) return found;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.root() / ".cph")) {
    const std::string name = entry.path().filename();
    if (!name.ends_with(".prob") || name.starts_with("._.")) continue;
    std::string program = name.substr(0, name.rfind('_'));
    if (program.starts_with('.')) program.erase(0, 1);
    found.emplace_back(program, fs::path(".cph") / name);
  }
  return found;
}

/// After a move, a program has several files, and the newest is in use.
std::optional<fs::path> cph_file(Folder& folder, const std::optional<fs::path>& solution) {
  std::set<std::string> programs;
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  for (const auto& [program, path] : cph_files(folder)) {
    if ((solution && solution->filename() != program) || !folder.file(path)) continue;
    programs.insert(program);
    found.emplace_back(last_write_time(folder.root() / path), path);
  }
  if (programs.size() > 1)
    folder.parts.warnings.push_back(model::message("several-cph-problems", folder.name(".cph")));
  if (programs.size() != 1) return std::nullopt;
  return std::ranges::max(found).second;
}

}  // namespace

std::vector<std::string> cph_programs(Folder& folder) {
  std::vector<std::string> programs;
  for (const auto& [program, path] : cph_files(folder)) programs.push_back(program);
  return programs;
}

void read_cph(Folder& folder, const std::optional<fs::path>& solution) {
  const std::optional<fs::path> path = cph_file(folder, solution);
  if (!path) return;
  const Setting problem = read_json(folder.root() / *path, folder.name(*path));
  Parts& parts = folder.parts;
  if (parts.title.empty()) parts.title = problem["name"].text();
  if (parts.url.empty() && problem["url"].text().starts_with("http"))
    parts.url = problem["url"].text();
  if (!parts.seconds) parts.seconds = problem["timeLimit"].seconds(1000);
  if (!parts.megabytes) parts.megabytes = problem["memoryLimit"].megabytes();
  if (problem["interactive"].is_true()) {
    parts.needs_an_interactor = true;  // Its samples are dialogues, and no tests.
    return;
  }
  // An input whose name is a pattern is one that the contestant downloads and runs at home.
  if (problem["input"]["type"].text() != "regex") {
    parts.rules.input_file = problem["input"]["fileName"].file_name();
    parts.rules.output_file = problem["output"]["fileName"].file_name();
  }
  if (!problem["customCheckerPath"].text().empty()) parts.allows_many_answers = true;
  int number = 0;
  for (const Setting& test : problem["tests"].items()) {
    TestPart made{.name = "cph test " + std::to_string(++number),
                  .input_text = test["input"].text()};
    // A box that is left empty is no answer.
    const std::string& answer = test["output"].text();
    if (!std::ranges::all_of(answer, is_space)) made.answer_text = answer;
    if (made.answer_text || !made.input_text->empty()) parts.tests.push_back(std::move(made));
  }
  if (solution && std::ranges::any_of(parts.tests, [](const TestPart& test) {
        return test.answer_text.has_value();
      }))
    parts.own_inputs.push_back(folder.root() / *path);
}

}  // namespace upsolve::load
