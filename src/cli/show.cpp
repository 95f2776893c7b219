#include <memory>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "view/problem.hpp"

namespace upsolve::cli {
namespace {

Status run_show(const std::string& problem) {
  print(view::problem_page(resolve_problem(problem), output_style()));
  return Status::done;
}

}  // namespace

Command show_command() {
  const auto problem = std::make_shared<std::string>();
  return {
      .name = "show",
      .summary = "Show a problem's statement, limits, methods and an example",
      .examples = {"upsolve show rain", "upsolve show boj:17142"},
      .options = {problem_option(problem.get())},
      .run = [problem] { return run_show(*problem); },
  };
}

}  // namespace upsolve::cli
