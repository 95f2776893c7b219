#include <fmt/core.h>

#include <memory>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "format/read/read.hpp"
#include "support/text.hpp"

namespace upsolve::cli {
namespace {

struct ValidateArguments {
  load::ProblemRequest problem;
  std::optional<std::string> file;
  bool strict = false;
};

std::optional<std::string> fault_in(const model::Problem& problem, std::string_view text,
                                    bool strict) {
  try {
    return problem.broken_rule(strict ? format::read_strictly(problem.format, text)
                                      : format::read(problem.format, text));
  } catch (const format::InputError& error) {
    return error.what();
  }
}

Status run_validate(const ValidateArguments& arguments) {
  const model::Problem problem = load::load_problem(arguments.problem);
  const InputFile file = read_input_file(arguments.file);
  const auto fault = fault_in(problem, file.text, arguments.strict);
  print(printable(fmt::format("{}: {}\n", file.name, fault ? "illegal: " + *fault : "legal")));
  return fault ? Status::refuted : Status::done;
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
              problem_option(&arguments->problem.name),
              file_option(&arguments->file),
              {"--strict", "Also demand the exact spaces and line ends", &arguments->strict},
          },
          input_options(arguments->problem)),
      .run = [arguments] { return run_validate(*arguments); },
  };
}

}  // namespace upsolve::cli
