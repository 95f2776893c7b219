#pragma once

// A command is plain data and a function. To add one, write its file, declare it at the end of this
// one and list it in main.cpp. To add a flag, add a member and an Option that points to it.

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace upsolve::cli {

/// The exit statuses.
enum class Status {
  done = 0,
  refuted = 1,        ///< A program failed, or an input is illegal.
  unusable = 2,       ///< Wrong usage or unusable input.
  unavailable = 3,    ///< This machine lacks something.
  out_of_budget = 4,  ///< A search was stopped before it had the answer.
  inconclusive = 5,   ///< A program was neither passed nor refuted.
};

/// The status to exit with where both apply: the higher, but any failure wins over inconclusive.
constexpr Status combined(Status one, Status other) {
  const auto [low, high] = std::minmax(one, other);
  return high == Status::inconclusive && low != Status::done ? low : high;
}

/// Takes a flag's name and its one value. Throws UserError. numbers.hpp makes these.
using Parser = std::function<void(const std::string& flag, const std::string& value)>;

/// A flag with one value, which may be given again.
struct Repeated {
  std::vector<std::string>* values;
};

/// Where an option's value goes. The type decides what is accepted.
using Target = std::variant<bool*,                        // A flag with no value.
                            std::string*,                 // Required.
                            std::optional<std::string>*,  // Optional.
                            std::vector<std::string>*,    // Any number of positionals.
                            Parser, Repeated>;

struct Option {
  std::string usage;  ///< "PROBLEM" for a positional, "--json" for a flag, or "--seed S".
  std::string help;
  Target target;
  std::string variable;  ///< Of the environment, which gives the value where the flag is left out.
  std::string choices;   ///< The values that a shell completes, between spaces. Empty for files.

  /// The two parts of `usage`.
  std::string name() const { return usage.substr(0, usage.find(' ')); }
  std::string value_name() const { return usage.substr(std::min(usage.size(), name().size() + 1)); }
};

inline std::vector<Option> joined(std::vector<Option> first, const std::vector<Option>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

constexpr const char* kPurpose = "Finds the smallest input that breaks a contest program.";

struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;  ///< Whole command lines.
  std::string closing;                ///< Ends the help.
  std::vector<Option> options;
  std::function<Status()> run;  ///< It owns what the options point to.
};

Command list_command();
Command show_command();
Command solve_command();
Command validate_command();
Command init_command();
Command gen_command();
Command explain_command();
Command check_command();
Command report_command();
Command export_command();
Command collection_command();
Command verify_command();
Command serve_command();
Command completion_command();
Command help_command();

/// Each call makes them anew, with their own arguments.
std::vector<Command> all_commands();

}  // namespace upsolve::cli
