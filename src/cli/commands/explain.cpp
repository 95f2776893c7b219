#include <fmt/format.h>

#include <memory>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "format/read/read.hpp"
#include "support/translation.hpp"
#include "view/html/document.hpp"
#include "view/terminal/explanation.hpp"

namespace upsolve::cli {
namespace {

struct ExplainArguments {
  std::string problem;
  std::optional<std::string> file;
  bool all = false;
  OutputArguments page;
};

model::Explanation explain_file(const problems::BuiltIn& problem, const InputFile& file) {
  format::Input input;
  try {
    input = format::read(problem.format, file.text);
  } catch (const format::InputError& error) {
    throw UserError(fmt::format("{}: {}", file.name, error.what()));
  }
  note_broken_guarantee(problem, input);
  return problem.explain(input);
}

Status run_explain(const ExplainArguments& arguments) {
  const problems::BuiltIn& problem = load::built_in(arguments.problem, tr("explained"));
  const OutputFile page(arguments.page, std::vector{arguments.file.value_or("-")});
  const model::Explanation explanation = explain_file(problem, read_input_file(arguments.file));
  if (page.wanted()) {
    page.write(view::explanation_html(problems::describe(problem), explanation));
    return Status::done;
  }
  const view::Steps steps = arguments.all ? view::Steps::all : view::Steps::summary;
  print(view::terminal_explanation(explanation, steps, output_style()));
  return Status::done;
}

}  // namespace

Command explain_command() {
  const auto arguments = std::make_shared<ExplainArguments>();
  return {
      .name = "explain",
      .summary = "Draw the solution of an input, step by step",
      .examples = {"echo 3 4 3 0 1 2 | upsolve explain rain", "upsolve explain lab grid.in --all"},
      .options =
          {
              problem_option(&arguments->problem),
              file_option(&arguments->file),
              {"--all", "Show every step, however many there are", &arguments->all},
              html_option(arguments->page),
              force_option(arguments->page),
          },
      .run = [arguments] { return run_explain(*arguments); },
  };
}

}  // namespace upsolve::cli
