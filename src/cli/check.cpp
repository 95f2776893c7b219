#include "check/check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include "check/compare.hpp"
#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/saved_input.hpp"
#include "support/text.hpp"
#include "view/json.hpp"
#include "view/report.hpp"

namespace upsolve::cli {
namespace {

constexpr std::int64_t kMostRuns = 1'000'000'000;

struct CheckArguments {
  std::string problem;
  std::vector<std::string> solutions;
  std::uint64_t seed = 1;
  std::optional<double> budget;
  std::optional<std::int64_t> runs;
  bool json = false;
};

model::Report check_one(const model::Problem& problem, const std::string& solution,
                        const CheckArguments& arguments) {
  ProgressLine line(solution);
  check::Options options{
      .seed = arguments.seed,
      .inputs = arguments.runs,
      .on_progress = [&line](const check::Progress& progress) { line.show(progress); },
  };
  if (arguments.budget || arguments.runs) options.budget = arguments.budget;
  return check::check(problem, {.path = solution}, options);
}

std::vector<std::string> command_to_repeat(const std::string& solution,
                                           const CheckArguments& arguments) {
  std::vector<std::string> command = {program_invocation_name, "check", arguments.problem,
                                      solution.starts_with('-') ? "./" + solution : solution};
  const auto add = [&](const char* flag, auto value) {
    command.insert(command.end(), {flag, fmt::format("{}", value)});
  };
  add("--seed", arguments.seed);
  if (arguments.budget) add("--budget", *arguments.budget);
  if (arguments.runs) add("--runs", *arguments.runs);
  return command;
}

view::FollowUp follow_up(const model::Report& report, const CheckArguments& arguments) {
  view::FollowUp next{.command = command_to_repeat(report.solution, arguments)};
  if (report.counterexample && view::is_too_long_to_show(report.counterexample->input)) {
    try {
      next.saved_input = save_input(report.problem, report.counterexample->input);
    } catch (const std::runtime_error& error) {
      tell(fmt::format("the input is not saved, but --json prints it whole: {}", error.what()));
    }
  }
  return next;
}

/// A program may print the verdict line, so one that does is compared with an answer that has it.
model::Report with_verdict_line(const model::Problem& problem, model::Report report) {
  auto& found = report.counterexample;
  if (!problem.verdict_lines || !found || !found->expected) return report;
  const std::string& line = problem.verdict_lines->legal;
  const auto has_line = [&](std::string_view output) {
    const auto difference = check::first_difference(line, output);
    return !difference || *difference == words(line).size();
  };
  if (has_line(found->actual) && !has_line(*found->expected))
    found->expected->insert(0, line + '\n');
  return report;
}

Status status_of(model::Verdict verdict) {
  if (verdict == model::Verdict::passed) return Status::done;
  return verdict == model::Verdict::not_run ? Status::unavailable : Status::refuted;
}

Status run_check(const CheckArguments& arguments) {
  const model::Problem problem = resolve_problem(arguments.problem);
  Status status = Status::done;
  std::string gap;
  for (const std::string& solution : arguments.solutions) {
    model::Report report;
    try {
      report = check_one(problem, solution, arguments);
    } catch (const UserError& error) {
      // One unusable file must not cost the rest of a class their reports.
      tell(error.what());
      status = std::max(status, Status::unusable);
      continue;
    }
    print(arguments.json
              ? view::json_line(report)
              : gap + view::terminal_report(with_verdict_line(problem, report),
                                            follow_up(report, arguments), output_style()));
    gap = "\n";
    status = std::max(status, status_of(report.verdict));
  }
  return status;
}

}  // namespace

Command check_command() {
  const auto arguments = std::make_shared<CheckArguments>();
  return {
      .name = "check",
      .summary = "Hunt for the smallest input on which each program fails",
      .examples = {"upsolve check lab Main.java",
                   "upsolve check rain class/*.py --runs 500 --json"},
      .options =
          {
              problem_option(&arguments->problem),
              {"SOLUTION", "A program in C, C++, Java, Python or JavaScript",
               &arguments->solutions},
              seed_option(&arguments->seed),
              {"--budget SECONDS", "Search each program for this long (default: 10)",
               &arguments->budget},
              {"--runs N", "Try at most N inputs; alone, it lifts the time budget",
               Count{&arguments->runs, kMostRuns}},
              {"--json", "Print one line of JSON for each program", &arguments->json},
          },
      .run = [arguments] { return run_check(*arguments); },
  };
}

}  // namespace upsolve::cli
