#include <fmt/format.h>

#include <memory>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "format/read.hpp"

namespace upsolve::cli {
namespace {

struct SolveArguments {
  std::string problem;
  std::optional<std::string> file;
  std::optional<std::string> method;
  bool verdict_line = false;
};

const model::Method& choose_method(const model::Problem& problem,
                                   const std::optional<std::string>& name) {
  std::vector<std::string> names;
  for (const model::Method& method : problem.methods) {
    if (!name || method.name == *name) return method;
    names.push_back(method.name);
  }
  throw UserError(fmt::format("{} has no method \"{}\"; its methods are {}", problem.name,
                              name.value_or(""), fmt::join(names, ", ")));
}

Status run_solve(const SolveArguments& arguments) {
  const model::Problem problem = resolve_problem({arguments.problem});
  if (problem.is_users())
    throw UserError("only a built-in problem can be solved; upsolve list names them");
  const model::Method& method = choose_method(problem, arguments.method);
  if (arguments.verdict_line && !problem.verdict_lines) {
    throw UserError(problem.name + " has no verdict line; leave out --verdict-line");
  }

  const InputFile file = read_input_file(arguments.file);
  format::Input input;
  try {
    input = format::read(problem.format, file.text);
  } catch (const format::InputError& error) {
    if (arguments.verdict_line) print(problem.verdict_lines->illegal + '\n');
    throw UserError(fmt::format("{}: {}", file.name, error.what()));
  }

  note_broken_guarantee(problem, input);
  const std::string answer = method.answer(input);
  print(arguments.verdict_line ? problem.verdict_lines->legal + '\n' + answer : answer);
  return Status::done;
}

}  // namespace

Command solve_command() {
  const auto arguments = std::make_shared<SolveArguments>();
  return {
      .name = "solve",
      .summary = "Print the answer to an input, exactly as the judge wants it",
      .examples = {"echo 3 4 3 0 1 2 | upsolve solve rain",
                   "upsolve solve lab grid.in --method bfs"},
      .options =
          {
              problem_option(&arguments->problem),
              file_option(&arguments->file),
              {"--method NAME", "One of the methods that upsolve show names", &arguments->method},
              {"--verdict-line", "First say whether the input is legal, in Romanian (arma)",
               &arguments->verdict_line},
          },
      .run = [arguments] { return run_solve(*arguments); },
  };
}

}  // namespace upsolve::cli
