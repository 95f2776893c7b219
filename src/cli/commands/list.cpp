#include <memory>

#include "app/built_in.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "load/collections/catalogue.hpp"
#include "view/data/json.hpp"
#include "view/terminal/collections.hpp"
#include "view/terminal/problem.hpp"
#include "view/text/wording.hpp"

namespace upsolve::cli {
namespace {

struct ListArguments {
  std::optional<std::string> search;
  bool json = false;
};

Status run_list(const ListArguments& arguments) {
  const auto& [search, json] = arguments;
  if (!search && !json) {
    print(view::problem_list(app::built_in_descriptions(), output_style()));
    return Status::done;
  }
  std::vector<model::ListedProblem> found;
  if (search) {
    found = load::Catalogue().search(*search);
  } else {
    for (const model::Description& problem : app::built_in_descriptions())
      found.push_back({problem.name, problem.title});
  }
  if (json) {
    for (const model::ListedProblem& problem : found) print(view::json_line(problem));
  } else {
    print(view::listed_problems(found, output_style()));
  }
  if (!found.empty()) return Status::done;
  tell(view::in_words(model::message("nothing-matches", *search)));
  if (load::read_collections().empty())
    tell(view::in_words(model::message("no-collections", load::kTestcaseAc.name)));
  return Status::done;
}

}  // namespace

Command list_command() {
  const auto arguments = std::make_shared<ListArguments>();
  return {
      .name = "list",
      .summary = "List the built-in problems, or search the collections",
      .examples = {"upsolve list", "upsolve list --search 'shortest path'"},
      .options = {{"--search TEXT", "List the problems whose id or title holds each of its words",
                   &arguments->search},
                  {"--json", "Print one line of JSON for each problem", &arguments->json}},
      .run = [arguments] { return run_list(*arguments); },
  };
}

}  // namespace upsolve::cli
