#include "app/built_in.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "view/terminal/problem.hpp"

namespace upsolve::cli {
namespace {

Status run_list() {
  print(view::problem_list(app::built_in_descriptions(), output_style()));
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
