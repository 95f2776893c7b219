#include <algorithm>
#include <cstdio>
#include <exception>
#include <span>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/locale_choice.hpp"
#include "cli/parser.hpp"
#include "load/collections/catalogue.hpp"
#include "load/load_problem.hpp"
#include "support/errors.hpp"
#include "support/temporary.hpp"
#include "support/translation.hpp"
#include "view/data/json.hpp"
#include "view/text/wording.hpp"

namespace upsolve::cli {

std::vector<Command> all_commands() {
  return {list_command(),   show_command(),       solve_command(),      validate_command(),
          init_command(),   gen_command(),        explain_command(),    check_command(),
          report_command(), export_command(),     collection_command(), verify_command(),
          serve_command(),  completion_command(), help_command()};
}

namespace {

model::Message with_where_to_look(const load::UnknownProblem& error) {
  std::optional<model::Message> advice;
  try {
    advice = load::Catalogue().advice_on(error.name());
  } catch (const std::exception& damage) {
    advice = model::cause_of(damage);
  }
  model::Message cause = model::cause_of(error);
  if (advice) cause = model::message("unknown-with-advice", cause, *advice);
  return model::message("unknown-with-advice", cause, model::message("name-a-problem"));
}

Status run_the_command(std::span<char*> arguments) {
  model::Message cause;
  Status status = Status::unusable;
  try {
    const std::vector<Command> commands = all_commands();
    const Command* command =
        parse_arguments(commands, static_cast<int>(arguments.size()), arguments.data());
    return command == nullptr ? Status::done : command->run();
  } catch (const load::UnknownProblem& error) {
    cause = with_where_to_look(error);
  } catch (const Unavailable& error) {
    cause = model::cause_of(error);
    status = Status::unavailable;
  } catch (const std::exception& error) {
    cause = model::cause_of(error);
  }
  tell(view::in_words(cause));
  // The arguments may not have parsed, and standard output may be what has failed.
  if (std::ranges::count(arguments, std::string_view("--json")) > 0)
    std::fputs(view::json_line_of_error(cause).c_str(), stdout);
  return status;
}

}  // namespace
}  // namespace upsolve::cli

int main(int argc, char** argv) {
  upsolve::clean_up_when_interrupted();
  upsolve::set_default_locale(upsolve::cli::locale_of_environment());
  return static_cast<int>(upsolve::cli::run_the_command({argv, argv + argc}));
}
