// The only file that includes CLI11, which is costly to compile.

#include "cli/parser.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "cli/console.hpp"
#include "cli/locale_choice.hpp"
#include "support/errors.hpp"

namespace upsolve::cli {
namespace {

constexpr int kMostPositionals = 1 << 24;

/// CLI11 would print how many positionals a list may hold.
class HelpFormatter : public CLI::Formatter {
 public:
  std::string make_option_usage(const CLI::Option* option) const override {
    if (option->get_expected_min() != kMostPositionals) return Formatter::make_option_usage(option);
    return '[' + option->get_name() + "...]";
  }
};

/// Declares one option to CLI11, by the type of its target.
struct Declaration {
  CLI::App& app;
  std::string name;
  std::string value_name;
  std::string help;

  void operator()(bool* flag) const { app.add_flag(name, *flag, help)->disable_flag_override(); }

  void operator()(std::string* text) const {
    one_value([text](const std::string& value) { *text = value; })->required();
  }

  void operator()(std::optional<std::string>* text) const {
    one_value([text](const std::string& value) { *text = value; });
  }

  void operator()(std::vector<std::string>* texts) const {
    const auto receive = [texts](const CLI::results_t& values) {
      *texts = values;
      return true;
    };
    // With "extra arguments" on, CLI11 would read a folder named [a,b] as a list. An option that
    // expects up to a huge number of values takes every word as it is.
    app.add_option(name, receive, help)
        ->expected(-kMostPositionals)
        ->allow_extra_args(false)
        ->take_all()
        ->option_text("...");
  }

  void operator()(const Parser& parse) const {
    one_value([parse, flag = name](const std::string& value) { parse(flag, value); });
  }

  void operator()(Repeated repeated) const {
    const auto receive = [repeated](const CLI::results_t& values) {
      *repeated.values = values;
      return true;
    };
    app.add_option(name, receive, help)->take_all()->option_text(value_name);
  }

  CLI::Option* one_value(const std::function<void(const std::string&)>& accept) const {
    const auto receive = [accept, flag = name](const CLI::results_t& values) {
      if (values.front().empty()) throw UserError(flag + " is empty; give it a value");
      accept(values.front());
      return true;
    };
    // Without any text of its own, CLI11 would print the type and "REQUIRED".
    return app.add_option(name, receive, help)->option_text(value_name.empty() ? " " : value_name);
  }
};

void declare(CLI::App& parent, const Command& command) {
  CLI::App& app = *parent.add_subcommand(command.name, command.summary)->group("Commands");
  app.footer(fmt::format("Examples:\n  {}{}{}", fmt::join(command.examples, "\n  "),
                         command.closing.empty() ? "" : "\n\n", command.closing));
  for (const Option& option : joined(command.options, {locale_option()})) {
    std::visit(Declaration{app, option.name(), option.value_name(), option.help}, option.target);
    if (!option.variable.empty()) app.get_option(option.name())->envname(option.variable);
  }
}

std::string names_of(std::span<const Command> commands) {
  std::string names;
  for (const Command& command : commands) names += (names.empty() ? "" : ", ") + command.name;
  return names;
}

}  // namespace

const Command* parse_arguments(std::span<const Command> commands, int argc,
                               const char* const* argv) {
  CLI::App app(kPurpose, "upsolve");
  app.set_help_flag("-h,--help", "Print this help");
  app.set_version_flag("--version", "upsolve " UPSOLVE_VERSION, "Print the version");
  app.require_subcommand(1);
  app.formatter(std::make_shared<HelpFormatter>());
  app.get_formatter()->column_width(25);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->label("Positionals", "Arguments");
  std::string examples = "Examples:";
  for (const Command& command : commands) {
    declare(app, command);
    examples += "\n  " + command.examples.front();
  }
  app.footer(examples + "\n\nupsolve help COMMAND describes one command.");

  const std::string first = argc > 1 ? argv[1] : "";
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return nullptr;
  } catch (const CLI::CallForVersion&) {
    print(app.version() + '\n');
    return nullptr;
  } catch (const CLI::ParseError& error) {
    if (!app.get_subcommands().empty()) {
      throw UserError(fmt::format("{}; see upsolve {} --help", error.what(),
                                  app.get_subcommands().front()->get_name()));
    }
    throw UserError(
        fmt::format("{}; the commands are {}. See upsolve --help",
                    first.empty() ? "name a command" : '"' + first + "\" is not a command",
                    names_of(commands)));
  }
  return &*std::ranges::find(commands, app.get_subcommands().front()->get_name(), &Command::name);
}

}  // namespace upsolve::cli
