#include <array>
#include <exception>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/parser.hpp"
#include "support/errors.hpp"
#include "support/temporary.hpp"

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
  } catch (const upsolve::Unavailable& error) {
    tell(error.what());
    status = Status::unavailable;
  } catch (const std::exception& error) {
    tell(error.what());
    status = Status::unusable;
  }
  return static_cast<int>(status);
}
