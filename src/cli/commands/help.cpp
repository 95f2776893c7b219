// The help and the manual page, which are both made from the commands' definitions.

#include <fmt/format.h>

#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/locale_choice.hpp"
#include "cli/parser.hpp"
#include "run/text_search.hpp"

namespace upsolve::cli {
namespace {

struct HelpArguments {
  std::optional<std::string> command;
  bool man = false;
};

/// For roff, which would print a dash and a curly quote that cannot be pasted into a shell.
std::string in_roff(const std::string& text) {
  return "\\&" +
         run::replaced(run::replaced(run::replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string options_in_roff(const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options) {
    text += fmt::format(".TP\n.B {}\n{}\n", in_roff(option.usage), in_roff(option.help));
    if (!option.variable.empty()) text += fmt::format("(or set {})\n", option.variable);
  }
  return text;
}

std::string manual_page() {
  std::string page = fmt::format(
      ".TH UPSOLVE 1 \"\" \"upsolve {}\"\n.SH NAME\nupsolve \\- {}\n.SH SYNOPSIS\n.B upsolve\n"
      "COMMAND [OPTIONS] [ARGUMENTS]\n.SH OPTIONS\nEvery command takes this.\n{}.SH COMMANDS\n",
      UPSOLVE_VERSION, kPurpose, options_in_roff({locale_option()}));
  for (const Command& command : all_commands()) {
    page += fmt::format(".SS {}\n{}.\n{}.PP\n.EX\n", command.name, in_roff(command.summary),
                        options_in_roff(command.options));
    for (const std::string& example : command.examples) page += in_roff(example) + '\n';
    if (!command.closing.empty()) page += ".sp\n" + in_roff(command.closing) + '\n';
    page += ".EE\n";
  }
  return page + ".SH SEE ALSO\nThe whole manual is installed in share/doc/upsolve.\n";
}

Status run_help(const HelpArguments& arguments) {
  if (arguments.man) {
    print(manual_page());
    return Status::done;
  }
  const std::vector<Command> commands = all_commands();
  std::vector<const char*> line = {"upsolve"};
  if (arguments.command) line.push_back(arguments.command->c_str());
  // With --help after an unknown word, the parser would print the overview and name no fault.
  if (!arguments.command || std::ranges::count(commands, *arguments.command, &Command::name) > 0)
    line.push_back("--help");
  parse_arguments(commands, static_cast<int>(line.size()), line.data());
  return Status::done;
}

}  // namespace

Command help_command() {
  const auto arguments = std::make_shared<HelpArguments>();
  return {
      .name = "help",
      .summary = "Describe a command, or all of them",
      .examples = {"upsolve help check", "upsolve help --man | man -l -"},
      .options = {{"COMMAND", "The command to describe", &arguments->command},
                  {"--man", "Print the manual page", &arguments->man}},
      .run = [arguments] { return run_help(*arguments); },
  };
}

}  // namespace upsolve::cli
