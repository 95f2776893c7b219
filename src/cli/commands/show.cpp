#include <memory>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "run/program.hpp"
#include "support/errors.hpp"
#include "view/terminal/problem.hpp"

namespace upsolve::cli {
namespace {

struct ShowArguments {
  std::string problem;
  bool solution = false;
};

Status run_show(const ShowArguments& arguments) {
  const model::Description problem = load::load_problem({arguments.problem}).description;
  if (arguments.solution && problem.solution.empty()) {
    throw UserError("only a built-in problem has a solution to show; leave out --solution");
  }
  print(arguments.solution ? view::solution_page(problem, output_style())
                           : view::problem_page(problem, run::listed_allowances(), output_style()));
  return Status::done;
}

}  // namespace

Command show_command() {
  const auto arguments = std::make_shared<ShowArguments>();
  return {
      .name = "show",
      .summary = "Show a problem's statement, limits, methods and an example",
      .examples = {"upsolve show rain", "upsolve show boj:17142 --solution"},
      .options =
          {
              problem_option(&arguments->problem),
              {"--solution", "Show the idea, why it is right and its cost instead",
               &arguments->solution},
          },
      .run = [arguments] { return run_show(*arguments); },
  };
}

}  // namespace upsolve::cli
