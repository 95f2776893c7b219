#include <array>
#include <exception>

#include "app/built_in.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/locale_choice.hpp"
#include "cli/parser.hpp"
#include "load/collections/catalogue.hpp"
#include "load/load_problem.hpp"
#include "support/errors.hpp"
#include "support/temporary.hpp"
#include "support/translation.hpp"
#include "view/terminal/problem.hpp"
#include "view/text/wording.hpp"

namespace {

std::string cause_in_words(const std::exception& error) {
  return upsolve::view::in_words(upsolve::model::cause_of(error));
}

void tell_where_to_look(const std::string& problem) {
  try {
    if (const auto advice = upsolve::load::Catalogue().advice_on(problem))
      upsolve::cli::tell(upsolve::view::in_words(*advice));
  } catch (const std::exception& error) {
    upsolve::cli::tell(cause_in_words(error));
  }
}

}  // namespace

int main(int argc, char** argv) {
  using namespace upsolve::cli;
  upsolve::clean_up_when_interrupted();
  upsolve::set_default_locale(locale_of_environment());
  Status status = Status::done;
  try {
    const std::array commands = {
        list_command(),   show_command(),   solve_command(),      validate_command(),
        init_command(),   gen_command(),    explain_command(),    check_command(),
        report_command(), export_command(), collection_command(), verify_command(),
        serve_command(),
    };
    if (const Command* command = parse_arguments(commands, argc, argv)) status = command->run();
  } catch (const upsolve::load::UnknownProblem& error) {
    tell(cause_in_words(error) + "; the problems are:\n" +
         upsolve::view::problem_list(upsolve::app::built_in_descriptions(), {}) +
         "For your own, give the path of a statement, a folder, a package or a .format file.");
    tell_where_to_look(error.name());
    status = Status::unusable;
  } catch (const upsolve::Unavailable& error) {
    tell(cause_in_words(error));
    status = Status::unavailable;
  } catch (const std::exception& error) {
    tell(cause_in_words(error));
    status = Status::unusable;
  }
  return static_cast<int>(status);
}
