// Scripts that complete upsolve's commands, flags and their values, made from the commands'
// definitions. Any other word is completed as a file.

#include <fmt/format.h>

#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/locale_choice.hpp"
#include "support/errors.hpp"
#include "support/shell_quoting.hpp"

namespace upsolve::cli {
namespace {

bool is_a_flag(const Option& option) { return option.usage.starts_with('-'); }

std::string command_names(const std::vector<Command>& commands) {
  std::string names;
  for (const Command& command : commands) names += (names.empty() ? "" : " ") + command.name;
  return names;
}

/// The arms of a `case` on COMMAND/PREVIOUS_WORD/THIS_WORD, which bash and zsh both read. Each sets
/// `offered`, and one that leaves it empty stands for files.
std::string completion_arms(const std::vector<Command>& commands) {
  std::string arms;
  const auto add = [&](const std::string& pattern, const std::string& offered) {
    arms += fmt::format("    {}) offered='{}' ;;\n", pattern, offered);
  };
  add("upsolve/*", command_names(commands) + " --help --version");
  for (const Command& command : commands) {
    std::string flags = "--help";
    for (const Option& option : command.options) {
      if (is_a_flag(option)) flags += ' ' + option.name();
      if (!option.choices.empty())
        add(fmt::format("{}/{}/*", command.name, is_a_flag(option) ? option.name() : command.name),
            option.choices);
    }
    add(command.name + "/*/-*", flags);
  }
  return arms;
}

std::string bash_completion(const std::vector<Command>& commands) {
  return fmt::format(R"bash(_upsolve() {{
  local command=upsolve offered=
  ((COMP_CWORD > 1)) && command=${{COMP_WORDS[1]}}
  case $command/${{3##*/}}/${{2%%/*}} in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$2")
}}
complete -o default -F _upsolve upsolve
)bash",
                     completion_arms(commands));
}

std::string zsh_completion(const std::vector<Command>& commands) {
  return fmt::format(R"zsh(#compdef upsolve
_upsolve() {{
  local command=upsolve offered=
  ((CURRENT > 2)) && command=$words[2]
  case $command/${{words[CURRENT-1]##*/}}/${{words[CURRENT]%%/*}} in
{}  esac
  compadd -- ${{=offered}} || _files
}}
if [[ $funcstack[1] == _upsolve ]]; then _upsolve; else compdef _upsolve upsolve; fi
)zsh",
                     completion_arms(commands));
}

std::string fish_completion(const std::vector<Command>& commands) {
  std::string script;
  for (const Command& command : commands) {
    script += fmt::format("complete -c upsolve -n __fish_use_subcommand -f -a {} -d {}\n",
                          command.name, shell_word(command.summary));
    for (const Option& option : command.options) {
      if (!is_a_flag(option) && option.choices.empty()) continue;
      script +=
          fmt::format("complete -c upsolve -n '__fish_seen_subcommand_from {}'", command.name);
      const std::string name = option.name();
      if (is_a_flag(option))
        script += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
      if (!option.value_name().empty()) script += option.choices.empty() ? " -r" : " -x";
      if (!option.choices.empty()) script += " -a " + shell_word(option.choices);
      script += " -d " + shell_word(option.help) + '\n';
    }
  }
  return script;
}

Status run_completion(const std::string& shell) {
  std::vector<Command> commands = all_commands();
  for (Command& command : commands) {
    if (command.name == "help") command.options.front().choices = command_names(commands);
    command.options.push_back(locale_option());
  }
  if (shell != "bash" && shell != "zsh" && shell != "fish")
    throw UserError(fmt::format("SHELL is \"{}\"; choose bash, zsh or fish", shell));
  print(shell == "bash"  ? bash_completion(commands)
        : shell == "zsh" ? zsh_completion(commands)
                         : fish_completion(commands));
  return Status::done;
}

}  // namespace

Command completion_command() {
  const auto shell = std::make_shared<std::string>();
  return {
      .name = "completion",
      .summary = "Print a script with which a shell completes commands and flags",
      .examples = {"upsolve completion bash >> ~/.bashrc", "upsolve completion fish | source"},
      .options = {{"SHELL", "bash, zsh or fish", shell.get(), "", "bash zsh fish"}},
      .run = [shell] { return run_completion(*shell); },
  };
}

}  // namespace upsolve::cli
