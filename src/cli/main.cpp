#include <array>
#include <exception>

#include "app/built_in.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/parser.hpp"
#include "load/load_problem.hpp"
#include "support/errors.hpp"
#include "support/temporary.hpp"
#include "view/terminal/problem.hpp"
#include "view/text/wording.hpp"

namespace {

std::string cause_in_words(const std::exception& error) {
  return upsolve::view::in_words(upsolve::model::cause_of(error));
}

}  // namespace

int main(int argc, char** argv) {
  using namespace upsolve::cli;
  upsolve::clean_up_when_interrupted();
  Status status = Status::done;
  try {
    const std::array commands = {
        list_command(), show_command(),    solve_command(), validate_command(), init_command(),
        gen_command(),  explain_command(), check_command(), report_command(),   export_command(),
    };
    if (const Command* command = parse_arguments(commands, argc, argv)) status = command->run();
  } catch (const upsolve::load::UnknownProblem& error) {
    tell(cause_in_words(error) + "; the problems are:\n" +
         upsolve::view::problem_list(upsolve::app::built_in_descriptions(), {}) +
         "For your own, give the path of a folder, a package or a .format file.");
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
