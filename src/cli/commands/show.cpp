#include <memory>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/locale_choice.hpp"
#include "run/program.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/data/json.hpp"
#include "view/terminal/problem.hpp"
#include "view/text/wording.hpp"

namespace upsolve::cli {
namespace {

struct ShowArguments {
  load::ProblemRequest problem;
  bool solution = false;
  bool json = false;
};

Status run_show(const ShowArguments& arguments) {
  const InLocale locale(locale_of_results(arguments.json));
  const check::Problem loaded = load_for(load::Purpose::describing, arguments.problem);
  const model::Description& problem = loaded.description;
  if (arguments.solution && problem.solution.empty()) {
    throw UserError("only a built-in problem has a solution to show; leave out --solution");
  }
  if (arguments.json) {
    print(view::json_line(problem, loaded.parts));
  } else {
    print(arguments.solution
              ? view::solution_page(problem, output_style())
              : view::problem_page(problem, run::listed_allowances(), output_style()));
    if (loaded.parts)
      print('\n' + tr("Parts: {}", printable(view::in_words(*loaded.parts))) + '\n');
  }
  for (const model::Message& warning : loaded.warnings()) tell(view::in_words(warning));
  return Status::done;
}

}  // namespace

Command show_command() {
  const auto arguments = std::make_shared<ShowArguments>();
  return {
      .name = "show",
      .summary = "Show a problem's statement, limits, methods and an example",
      .examples = {"upsolve show rain", "upsolve show boj:17142 --solution"},
      .options = joined(
          {
              problem_option_or_parts(&arguments->problem.name),
              {"--solution", "Show the idea, why it is right and its cost instead",
               &arguments->solution},
              {"--json", "Print it as one line of JSON", &arguments->json},
          },
          problem_options(arguments->problem)),
      .run = [arguments] { return run_show(*arguments); },
  };
}

}  // namespace upsolve::cli
