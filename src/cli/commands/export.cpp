#include <fmt/core.h>

#include <memory>

#include "app/check.hpp"
#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "export/destination.hpp"
#include "export/package.hpp"
#include "problems/problems.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::cli {
namespace {

struct ExportArguments {
  load::ProblemRequest problem;
  std::string to;
  std::string out;
  std::optional<std::uint64_t> seed;
  bool force = false;
};

void refuse_wrong_export(const ExportArguments& arguments) {
  if (arguments.to != "oj" && arguments.to != "domjudge" && arguments.to != "icpc")
    throw UserError(fmt::format("--to is \"{}\"; choose oj, domjudge or icpc", arguments.to));
  if (arguments.problem.checker) {
    throw UserError(
        "a package cannot carry a checker, and without it the judge would reject right answers; "
        "leave out --checker only if each input has one right answer");
  }
  if (!arguments.problem.name.ends_with(".format")) return;
  if (arguments.to == "icpc")
    throw UserError("--to icpc is for the built-in problems; use --to domjudge or --to oj");
  if (!arguments.problem.reference)
    throw UserError("the tests need answers; add --reference PROGRAM");
}

void note_what_is_not_carried(const ExportArguments& arguments, const model::Problem& problem,
                              const std::string& package_name) {
  const model::Comparison comparison = problem.checker->comparison().value_or(model::Comparison{});
  const model::JudgeLimits& limits = problem.description.limits;
  if (arguments.to == "oj" && comparison.tolerance)
    tell(fmt::format("the folder holds no tolerance; run `oj test -e {}`", *comparison.tolerance));
  if (arguments.to == "oj" && arguments.problem.compare)
    tell("the folder cannot carry --compare; `oj test` compares by its own options");
  if (arguments.to == "oj" && comparison.ignore_case)
    tell("the folder cannot carry --ignore-case; `oj test` needs a judge program for that");
  if (arguments.to != "oj" && comparison.mode == model::Comparison::Mode::lines)
    tell(
        "the package cannot carry --compare lines, so the judge will compare words; --compare "
        "exact is carried");
  if (arguments.to != "domjudge" && arguments.problem.time_limit)
    tell("only --to domjudge carries a time limit; set it on the judge");
  if (arguments.to == "domjudge" && limits.assumed) {
    tell(fmt::format("the time limit is an assumed {} s; --time-limit sets another",
                     limits.base.seconds));
  }
  if (arguments.to == "icpc" &&
      package_name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
    tell("an ICPC package's name may hold only a-z and 0-9; rename the folder before you use it");
}

Status run_export(const ExportArguments& arguments) {
  using packaging::Container;
  refuse_wrong_export(arguments);
  std::vector<std::string> inputs = paths_in(arguments.problem);
  // A built-in problem's name is no path, and is the natural name of its package.
  if (problems::find(arguments.problem.name) != nullptr) inputs.erase(inputs.begin());
  const packaging::Destination destination(arguments.out, arguments.force, std::move(inputs));

  const model::Problem problem = load::load_problem(arguments.problem);
  const std::vector<std::string>& narrowings = arguments.problem.narrowings;
  const auto tests = packaging::choose_tests(problem, arguments.seed.value_or(app::kDefaultSeed));
  if (arguments.to == "oj") {
    destination.publish(packaging::oj_files(tests), Container::folder);
  } else if (arguments.to == "icpc") {
    destination.publish(packaging::icpc_files(problem, narrowings, tests), Container::folder);
  } else {
    destination.publish(packaging::domjudge_files(problem, narrowings, tests), Container::zip);
  }

  tell(fmt::format("wrote {} and {} to {}", counted(std::ssize(tests.samples), "sample"),
                   counted(std::ssize(tests.secrets), "secret test"), arguments.out));
  for (const std::string& note : tests.notes) tell(note);
  note_what_is_not_carried(arguments, problem, destination.path().filename());
  return Status::done;
}

}  // namespace

Command export_command() {
  const auto arguments = std::make_shared<ExportArguments>();
  return {
      .name = "export",
      .summary = "Write tests with answers as a package for another judge",
      .examples = {"upsolve export rain --to domjudge --out rain.zip",
                   "upsolve export lab --to icpc --out lab"},
      .options = joined(
          {
              problem_option(&arguments->problem.name),
              {"--to KIND", "oj (a folder), domjudge (a zip) or icpc (a folder)", &arguments->to},
              {"--out PATH", "Where the package goes", &arguments->out},
              {"--force", "Replace a file or an earlier export there", &arguments->force},
              seed_option(&arguments->seed),
          },
          problem_options(arguments->problem)),
      .run = [arguments] { return run_export(*arguments); },
  };
}

}  // namespace upsolve::cli
