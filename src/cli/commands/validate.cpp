#include <memory>
#include <utility>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/locale_choice.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/data/json.hpp"
#include "view/text/wording.hpp"

namespace upsolve::cli {
namespace {

struct ValidateArguments {
  load::ProblemRequest problem;
  std::optional<std::string> file;
  bool strict = false;
  bool json = false;
};

Status run_validate(ValidateArguments arguments) {
  const InLocale locale(locale_of_results(arguments.json));
  std::string& first = arguments.problem.name;
  const bool has_a_validator = !arguments.problem.validators.empty();
  if (has_a_validator && !arguments.file && !first.empty() && !load::names_a_problem(first))
    arguments.file = std::exchange(first, "");
  const check::Problem problem = load_for(load::Purpose::validating, arguments.problem);
  const InputFile file = read_input_file(arguments.file);
  const model::Admission admission = problem.inputs->admit(file.text, {}, arguments.strict);
  if (admission.cause.id == "validator-gave-out") throw model::ProblemError(admission.cause);
  if (arguments.json) {
    print(view::json_line_of_validation(
        arguments.file.value_or("-"),
        admission.input ? std::nullopt : std::optional(admission.cause),
        problem.assumptions.sentences));
  } else {
    print(printable(admission.input
                        ? tr("{}: legal", file.name)
                        : tr("{}: illegal: {}", file.name, view::in_words(admission.cause))) +
          '\n');
  }
  if (admission.input) tell_of_unchecked_guarantees(problem);
  if (const std::string& name = problem.assumptions.statement; !admission.input && !name.empty())
    tell(view::in_words(model::message("format-is-the-statements", name)));
  return admission.input ? Status::done : Status::refuted;
}

}  // namespace

Command validate_command() {
  const auto arguments = std::make_shared<ValidateArguments>();
  return {
      .name = "validate",
      .summary = "Say whether an input is legal and, if not, where and why",
      .examples = {"upsolve validate pipe house.in", "upsolve validate toto --strict < bids.in"},
      .options = joined(
          {
              problem_option_or_parts(&arguments->problem.name),
              file_option(&arguments->file),
              {"--strict", "Also demand the exact spaces and line ends", &arguments->strict},
              {"--json", "Print the result as one line of JSON", &arguments->json},
          },
          input_options(arguments->problem)),
      .run = [arguments] { return run_validate(*arguments); },
  };
}

}  // namespace upsolve::cli
