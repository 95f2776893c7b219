#include "cli/check_arguments.hpp"

#include <fmt/format.h>
#include <sched.h>

#include <algorithm>
#include <cerrno>

#include "cli/arguments.hpp"
#include "support/errors.hpp"

namespace upsolve::cli {
namespace {

constexpr std::int64_t kMostRuns = 1'000'000'000;
constexpr std::int64_t kMostJobs = 256;

/// A container or taskset may allow fewer cores than the machine has.
int usable_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
  return std::min<int>(CPU_COUNT(&allowed), kMostJobs);
}

}  // namespace

std::vector<Option> check_flags(CheckArguments& arguments) {
  return joined(
      {
          problem_option(&arguments.problem.name),
          {"SOLUTION", "A program, or a folder to search for programs", &arguments.solutions},
          {"--language ID", fmt::format("One of {}", fmt::join(run::language_ids(), ", ")),
           &arguments.language},
          {"--command CMD", "Run this command line in place of a SOLUTION", &arguments.command},
          seed_option(&arguments.seed),
          {"--budget SECONDS", "Search each program for this long (default: 10)",
           &arguments.budget},
          {"--runs N", "Try at most N inputs; alone, it lifts the time budget",
           Count{&arguments.runs, kMostRuns}},
          {"--jobs N", "Run N inputs at once (default: one for each core)",
           Count{&arguments.jobs, kMostJobs}},
          {"--time-factor F", "Multiply the time limits by F", Factor{&arguments.time_factor}},
          {"--json", "Print one line of JSON for each program", &arguments.json},
          html_option(arguments.page),
          force_option(arguments.page),
      },
      problem_options(arguments.problem));
}

void require_consistent(const CheckArguments& arguments) {
  if (!arguments.command && arguments.solutions.empty()) {
    throw UserError("SOLUTION is required, or --command in its place; see upsolve check --help");
  }
  if (arguments.command && !arguments.solutions.empty()) {
    throw UserError(
        fmt::format("--command stands in place of SOLUTION, but {} is given too; "
                    "put the whole command in quotes",
                    arguments.solutions.front()));
  }
  if (!arguments.language) return;
  if (arguments.command) throw UserError("a --command is not built, so leave out --language");
  if (const auto ids = run::language_ids(); std::ranges::count(ids, *arguments.language) == 0) {
    throw UserError(fmt::format("--language is \"{}\", but must be one of {}", *arguments.language,
                                fmt::join(ids, ", ")));
  }
}

check::Options search_options(const CheckArguments& arguments) {
  check::Options options{.seed = arguments.seed.value_or(kDefaultSeed),
                         .inputs = arguments.runs,
                         .jobs = static_cast<int>(arguments.jobs.value_or(usable_cores())),
                         .time_factor = arguments.time_factor.value_or(1),
                         .sandbox = !arguments.problem.no_sandbox};
  if (arguments.budget || arguments.runs) options.budget = arguments.budget;
  return options;
}

std::vector<std::string> command_to_repeat(const CheckArguments& arguments,
                                           const std::string& solution, bool with_seed) {
  std::vector<std::string> command = {program_invocation_name, "check", arguments.problem.name};
  const auto add = [&](const char* flag, const auto& value) {
    if (value) command.insert(command.end(), {flag, fmt::format("{}", *value)});
  };
  if (!arguments.command) command.push_back(solution.starts_with('-') ? "./" + solution : solution);
  add("--command", arguments.command);
  add("--language", arguments.language);
  if (with_seed) add("--seed", std::optional(arguments.seed.value_or(kDefaultSeed)));
  add("--budget", arguments.budget);
  add("--runs", arguments.runs);
  add("--time-factor", arguments.time_factor);
  for (std::string& flag : flags_of(arguments.problem)) command.push_back(std::move(flag));
  return command;
}

}  // namespace upsolve::cli
