#include "cli/arguments.hpp"

#include <unistd.h>

#include <cstdio>

#include "cli/console.hpp"
#include "support/contents.hpp"
#include "support/translation.hpp"
#include "view/text/columns.hpp"

namespace upsolve::cli {

Option problem_option(std::string* name) {
  return {"PROBLEM", "A name or a judge's id from upsolve list", name};
}

Option problem_option_or_parts(std::string* name) {
  return {"PROBLEM", "A built-in problem, a statement, a folder, a package or a format; optional",
          Parser([name](const std::string&, const std::string& value) { *name = value; })};
}

Option file_option(std::optional<std::string>* path) {
  return {"FILE", "The input (default: standard input)", path};
}

Option seed_option(std::optional<std::uint64_t>* seed) {
  return {"--seed S", "Seeds the random choice of inputs (default: 1)", seed_into(seed)};
}

InputFile read_input_file(const std::optional<std::string>& path, std::size_t most_bytes) {
  if (path && *path != "-") {
    auto [text, owner] = read_contents(path->c_str(), most_bytes);
    return {view::one_line(*path), text, std::move(owner)};
  }
  if (is_terminal(stdin)) tell(tr("type or paste the input, then press Ctrl-D"));
  // By descriptor, because /dev/stdin cannot be opened when it is a socket.
  auto [text, owner] = read_contents(STDIN_FILENO, "standard input", most_bytes);
  return {std::string(tr("standard input")), text, std::move(owner)};
}

void note_broken_guarantee(const problems::BuiltIn& problem, const format::Input& input) {
  if (const auto broken = problem.broken_guarantee(input)) {
    tell(tr("note: no judge would give this input: {}", *broken));
  }
}

}  // namespace upsolve::cli
