#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "app/check.hpp"
#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "export/destination.hpp"
#include "export/package.hpp"
#include "load/config.hpp"
#include "load/problem_files.hpp"
#include "problems/problems.hpp"
#include "support/errors.hpp"
#include "support/shell_quoting.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::cli {
namespace {

struct ExportArguments {
  load::ProblemRequest problem;
  std::string to;
  std::string out;
  std::optional<std::string> version;
  std::optional<std::uint64_t> seed;
  bool force = false;
};

void refuse_wrong_export(const ExportArguments& arguments) {
  if (arguments.to != "oj" && arguments.to != "domjudge" && arguments.to != "icpc")
    throw UserError(fmt::format("--to is \"{}\"; choose oj, domjudge or icpc", arguments.to));
  if (arguments.version && arguments.version != "legacy" && arguments.version != "2025-09") {
    throw UserError(
        fmt::format("--package-version is \"{}\"; choose legacy or 2025-09", *arguments.version));
  }
  if (arguments.to == "oj" && arguments.version)
    throw UserError("an oj folder has no version; leave out --package-version");
}

packaging::PackageContents contents_of(const ExportArguments& arguments,
                                       const load::GatheredParts& parts) {
  const load::ProblemRequest& request = arguments.problem;
  const problems::BuiltIn* built_in = problems::find(request.name);
  if (parts.interactor) throw UserError("an interactive problem cannot be exported");
  if (parts.function)
    throw UserError(
        "its solutions are functions, which no judge's package can hold; use upsolve gen");
  const auto has_its_own_rule = [&](const load::TestPart& test) {
    const auto& flags = test.group.checker_arguments;
    return test.group.comparison.value_or(parts.rules.comparison) != parts.rules.comparison ||
           (flags && parts.checker && *flags != parts.checker->arguments) ||
           !test.arguments.empty() || !test.files.empty();
  };
  if (std::ranges::any_of(parts.tests, has_its_own_rule))
    throw UserError("its test groups are judged by different rules, and an export has one rule");
  if (!parts.rules.input_file.empty() || !parts.rules.output_file.empty())
    throw UserError(
        "its programs read or write files, and an export has only the standard streams");
  const auto has_an_answer = [](const auto& test) { return test.answer_file || test.answer_text; };
  if (built_in == nullptr && parts.references.empty() &&
      (load::names_a_format(request.name) || std::ranges::none_of(parts.tests, has_an_answer)))
    throw UserError("the tests need answers; add --reference PROGRAM");
  return {request.narrowings, built_in,         arguments.version != "2025-09",
          parts.checker,      parts.validators, parts.references,
          parts.scratch};
}

void note_what_is_not_carried(const ExportArguments& arguments, const check::Problem& problem,
                              const packaging::TestSet& tests, const std::string& package_name) {
  const model::Comparison comparison = problem.checker->comparison().value_or(model::Comparison{});
  const model::JudgeLimits& limits = problem.description.limits;
  if (arguments.to == "oj" && !problem.checker->comparison()) {
    tell(fmt::format("run {0}/checker/build once, then `oj test --judge-command {0}/checker/run`",
                     shell_word(arguments.out)));
  }
  if (arguments.to == "oj" && comparison.tolerance)
    tell(fmt::format("the folder holds no tolerance; run `oj test -e {}`",
                     std::max(comparison.tolerance->absolute, comparison.tolerance->relative)));
  if (arguments.to == "oj" && arguments.problem.compare)
    tell("the folder cannot carry --compare; `oj test` compares by its own options");
  if (arguments.to == "oj" && comparison.ignore_case)
    tell("the folder cannot carry --ignore-case; `oj test` needs a judge program for that");
  if (arguments.to != "oj" && comparison.mode == model::Comparison::Mode::baekjoon &&
      !packaging::carries_the_layout(comparison, tests))
    tell(
        "the judge will compare words, so it allows spare spaces and blank lines that Baekjoon "
        "rejects");
  if (arguments.to != "domjudge" && arguments.version != "2025-09" && arguments.problem.time_limit)
    tell("only --to domjudge and the 2025-09 version carry a time limit; set it on the judge");
  if (arguments.to == "domjudge" && limits.assumed) {
    tell(fmt::format("the time limit is an assumed {} s; --time-limit sets another",
                     limits.base.seconds));
  }
  if (arguments.to == "icpc" &&
      package_name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
    tell("an ICPC package's name may hold only a-z and 0-9; rename the folder before you use it");
}

Status run_export(ExportArguments arguments) {
  using packaging::Container;
  const InLocale english(Locale::english);  // A package declares its statement to be English.
  refuse_wrong_export(arguments);
  load::add_configured_folders(arguments.problem);
  const load::GatheredParts parts = load::gather_parts(arguments.problem);
  const packaging::PackageContents contents = contents_of(arguments, parts);
  const packaging::Destination destination(arguments.out, arguments.force,
                                           load::files_of(parts, arguments.problem).all);

  const check::Problem problem = load::load_problem(arguments.problem);
  if (problem.lacks_its_checker)
    throw UserError(
        "many answers are right, so the package needs a checker; add --checker PROGRAM");
  auto tests = packaging::choose_tests(problem, arguments.seed.value_or(app::kDefaultSeed));
  if (arguments.to == "oj") {
    destination.publish(packaging::oj_files(tests, contents), Container::folder);
  } else if (arguments.to == "icpc") {
    destination.publish(packaging::icpc_files(problem, contents, tests, tests.notes),
                        Container::folder);
  } else {
    destination.publish(packaging::domjudge_files(problem, contents, tests), Container::zip);
  }

  tell(fmt::format("wrote {} and {} to {}", counted(std::ssize(tests.samples), "sample"),
                   counted(std::ssize(tests.secrets), "secret test"), arguments.out));
  for (const std::string& note : tests.notes) tell(note);
  tell_of_unchecked_guarantees(problem);
  note_what_is_not_carried(arguments, problem, tests, destination.path().filename());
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
              problem_option_or_parts(&arguments->problem.name),
              {"--to KIND", "oj (a folder), domjudge (a zip) or icpc (a folder)", &arguments->to,
               "", "oj domjudge icpc"},
              {"--out PATH", "Where the package goes", &arguments->out},
              {"--package-version VERSION", "Of the ICPC format: legacy (default) or 2025-09",
               &arguments->version, "", "legacy 2025-09"},
              {"--force", "Replace a file or an earlier export there", &arguments->force},
              seed_option(&arguments->seed),
          },
          problem_options(arguments->problem)),
      .run = [arguments] { return run_export(*arguments); },
  };
}

}  // namespace upsolve::cli
