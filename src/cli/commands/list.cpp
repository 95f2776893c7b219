#include <memory>

#include "app/built_in.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "load/collections/catalogue.hpp"
#include "view/terminal/collections.hpp"
#include "view/terminal/problem.hpp"
#include "view/text/wording.hpp"

namespace upsolve::cli {
namespace {

Status run_list(const std::optional<std::string>& search) {
  if (!search) {
    print(view::problem_list(app::built_in_descriptions(), output_style()));
    return Status::done;
  }
  const std::vector<model::ListedProblem> found = load::Catalogue().search(*search);
  print(view::listed_problems(found, output_style()));
  if (!found.empty()) return Status::done;
  tell(view::in_words(model::message("nothing-matches", *search)));
  if (load::read_collections().empty())
    tell(view::in_words(model::message("no-collections", load::kTestcaseAc.name)));
  return Status::done;
}

}  // namespace

Command list_command() {
  const auto search = std::make_shared<std::optional<std::string>>();
  return {
      .name = "list",
      .summary = "List the built-in problems, or search the collections",
      .examples = {"upsolve list", "upsolve list --search 'shortest path'"},
      .options = {{"--search TEXT", "List the problems whose id or title holds each of its words",
                   search.get()}},
      .run = [search] { return run_list(*search); },
  };
}

}  // namespace upsolve::cli
