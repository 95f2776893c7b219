// Which file of a folder or a package is its statement. None is parsed here, since listing and
// indexing read many folders.

#include <algorithm>
#include <array>
#include <fstream>

#include "load/collections/program_name.hpp"
#include "load/packages/layouts.hpp"
#include "load/problem_request.hpp"
#include "support/text.hpp"

namespace upsolve::load {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t kBytesLookedAt = 64 << 10;

std::string start_of(const fs::path& file) {
  std::string bytes(kBytesLookedAt, '\0');
  std::ifstream stream(file, std::ios::binary);
  stream.read(bytes.data(), std::ssize(bytes));
  bytes.resize(stream.gcount());
  return from_utf16(bytes).value_or(bytes);
}

bool take_as_statement(Folder& folder, const fs::path& file, bool is_a_guess) {
  std::error_code missing;
  if (!is_regular_file(folder.root() / file, missing) || !folder.file(file)) return false;
  StatementPart found{folder.name(file), folder.root() / file, "", is_a_guess};
  const std::string name = in_lower_case(file.filename());
  // A report of --html is often named after its program too.
  if (name.ends_with(".html") &&
      start_of(found.path).find(" · upsolve</title>") != std::string::npos)
    return false;
  if (name == "readme.md") {
    const std::set<std::string> links = problem_urls_in(start_of(found.path));
    if (links.size() != 1) return false;
    found.url = "https://" + *links.begin();
  }
  folder.parts.statement_file = std::move(found);
  return true;
}

}  // namespace

void find_statement(Folder& folder, const std::vector<fs::path>& named,
                    const std::vector<fs::path>& shared) {
  const auto take_first = [&](const std::vector<fs::path>& files, bool is_a_guess, auto is_wanted) {
    return std::ranges::any_of(files, [&](const fs::path& file) {
      return is_wanted(fs::path(in_lower_case(file))) &&
             take_as_statement(folder, file, is_a_guess);
    });
  };
  const auto is_a_page = [](const fs::path& file) {
    return is_listed(file.extension().string(), ".html .htm .tex");
  };
  const auto is_called_one = [](const fs::path& file) {
    return file == "problem.html" || (file.stem() == "statement" && names_a_statement(file));
  };
  if (take_first(named, false, is_a_page) || take_first(shared, false, is_called_one)) return;
  for (const char* extension : {".md", ".txt"}) {
    // Such names as a_input.txt and a_notes.md have a word too many.
    const auto is_bare = [&](const fs::path& file) {
      return file.extension() == extension && std::ranges::any_of(named, [&](const fs::path& one) {
               return run::looks_like_program(one) && in_lower_case(one.stem()) == file.stem();
             });
    };
    if (take_first(named, true, is_bare)) return;
  }
  for (const char* name : {"description.md", "readme.md"})
    if (take_first(shared, true, [&](const fs::path& file) { return file == name; })) return;
}

void find_statement_of_a_package(Folder& folder) {
  constexpr std::array kPaths = {
      "statement/problem.en.tex",         "statement/problem.en.md",
      "problem_statement/problem.en.tex", "problem_statement/problem.tex",
      "problem_statement/problem.en.md",  "statements/english/problem.tex"};
  for (const char* path : kPaths)
    if (take_as_statement(folder, path, true)) return;
}

}  // namespace upsolve::load
