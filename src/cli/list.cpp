#include "cli/command.hpp"
#include "cli/console.hpp"
#include "problems/problems.hpp"
#include "view/terminal/problem.hpp"

namespace upsolve::cli {
namespace {

Status run_list() {
  print(view::problem_list(problems::all(), output_style()));
  return Status::done;
}

}  // namespace

Command list_command() {
  return {
      .name = "list",
      .summary = "List the problems",
      .examples = {"upsolve list"},
      .run = run_list,
  };
}

}  // namespace upsolve::cli
