#include "cli/problem_arguments.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <filesystem>

#include "check/brought.hpp"
#include "format/read/read.hpp"
#include "problems/problems.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "view/terminal/problem.hpp"

namespace upsolve::cli {
namespace {

constexpr std::size_t kMostFormatBytes = 64 << 10;
constexpr std::int64_t kMostMegabytes = 65'536;
constexpr model::Limits kUsualLimits{.seconds = 2, .megabytes = 512};

model::Problem problem_named(const std::string& name, const std::vector<std::string>& narrowings) {
  model::Problem problem;
  if (const model::Problem* built_in = problems::find(name)) {
    problem = *built_in;
    if (narrowings.empty()) return problem;
  } else if (strcasecmp(std::filesystem::path(name).extension().c_str(), ".format") == 0) {
    problem.name = name;
    problem.title = std::filesystem::path(name).stem();
    problem.limits.base = kUsualLimits;
    problem.format.source = read_file(name, kMostFormatBytes);
  } else {
    std::string list = view::problem_list(problems::all(), {});
    throw UserError(
        fmt::format("there is no problem \"{}\"; the problems are:\n{}For your own, give the path "
                    "of a .format file.",
                    name, list));
  }
  try {
    if (!narrowings.empty()) problem.unnarrowed = format::parse(problem.format.source);
    problem.format = format::parse(problem.format.source, narrowings);
  } catch (const format::FormatError& error) {
    throw UserError(fmt::format("{}: {}", name, error.what()));
  }
  for (const std::string& narrowing : narrowings) {
    problem.format.source +=
        fmt::format("{}# --set {}\n", problem.format.source.ends_with('\n') ? "" : "\n", narrowing);
  }
  std::erase_if(problem.examples, [&](const std::string& example) {
    try {
      format::read(problem.format, example);
      return false;
    } catch (const format::InputError&) {
      return true;
    }
  });
  return problem;
}

model::Comparison comparison_in(const ProblemArguments& arguments) {
  const auto refuse_beside_checker = [&](bool given, std::string_view flag) {
    if (given && arguments.checker)
      throw UserError(fmt::format("a checker does all the comparing; leave out {}", flag));
  };
  refuse_beside_checker(arguments.tolerance.has_value(), "--tolerance");
  refuse_beside_checker(arguments.compare.has_value(), "--compare");
  refuse_beside_checker(arguments.ignore_case, "--ignore-case");
  const std::string spelling = arguments.compare.value_or("words");
  const auto mode = model::mode_named(spelling);
  if (!mode)
    throw UserError(fmt::format("--compare is \"{}\"; choose words, lines or exact", spelling));
  return {.mode = *mode, .ignore_case = arguments.ignore_case, .tolerance = arguments.tolerance};
}

}  // namespace

std::vector<Option> input_options(ProblemArguments& arguments) {
  return {
      {"--set NAME=RANGE", "Narrow a field, as in n=1..8; may be given again",
       Repeated{&arguments.narrowings}},
      {"--no-sandbox", "Let the programs do all that you can; only for code that you trust",
       &arguments.no_sandbox},
  };
}

std::vector<Option> problem_options(ProblemArguments& arguments) {
  return joined(
      {
          {"--reference PROGRAM", "A right program for a .format problem, however slow",
           &arguments.reference},
          {"--compare MODE", "Compare outputs by words (default), by lines, or exact",
           &arguments.compare},
          {"--ignore-case", "Accept YES for yes", &arguments.ignore_case},
          {"--tolerance E", "Accept reals within E, absolute or relative",
           Tolerance{&arguments.tolerance}},
          {"--checker PROGRAM", "Judges an output: called with input, output and answer",
           &arguments.checker},
          {"--generator PROGRAM", "Prints one more input for each seed that it is called with",
           &arguments.generator},
          {"--tests DIR", "Run these .in files first, with their .ans or .out", &arguments.tests},
          {"--time-limit SECONDS", "The CPU time for one run, in any language",
           &arguments.time_limit},
          {"--memory-limit MB", "The memory for one run, in any language",
           Count{&arguments.memory_limit, kMostMegabytes}},
      },
      input_options(arguments));
}

model::Problem resolve_problem(const ProblemArguments& arguments) {
  model::Problem problem = problem_named(arguments.name, arguments.narrowings);
  if (!problem.is_users() && (arguments.reference || arguments.checker || arguments.tolerance)) {
    throw UserError(
        problem.name +
        " is built in and has its own answers; leave out --reference, --checker and --tolerance");
  }
  problem.comparison = comparison_in(arguments);
  model::JudgeLimits& limits = problem.limits;
  if (arguments.time_limit) {
    limits = {.base = {*arguments.time_limit, limits.base.megabytes}, .same_time_for_all = true};
  }
  if (arguments.memory_limit) {
    limits.base.megabytes = *arguments.memory_limit;
    limits.same_memory_for_all = true;
  }

  const bool sandbox = !arguments.no_sandbox;
  check::add_guarantees(problem, std::filesystem::path(arguments.name).parent_path(), sandbox);
  if (arguments.tests) check::add_tests(problem, *arguments.tests);
  if (arguments.reference) check::add_reference(problem, *arguments.reference, sandbox);
  if (arguments.checker) check::add_checker(problem, *arguments.checker, sandbox);
  if (arguments.generator) check::add_generator(problem, *arguments.generator, sandbox);
  return problem;
}

std::vector<std::string> flags_of(const ProblemArguments& arguments) {
  std::vector<std::string> flags;
  const auto add = [&](const char* flag, const auto& value) {
    if (value) flags.insert(flags.end(), {flag, fmt::format("{}", *value)});
  };
  add("--reference", arguments.reference);
  add("--compare", arguments.compare);
  if (arguments.ignore_case) flags.emplace_back("--ignore-case");
  add("--tolerance", arguments.tolerance);
  add("--checker", arguments.checker);
  add("--generator", arguments.generator);
  add("--tests", arguments.tests);
  add("--time-limit", arguments.time_limit);
  add("--memory-limit", arguments.memory_limit);
  for (const std::string& narrowing : arguments.narrowings) add("--set", &narrowing);
  if (arguments.no_sandbox) flags.emplace_back("--no-sandbox");
  return flags;
}

std::vector<std::string> paths_in(const ProblemArguments& arguments) {
  std::vector<std::string> paths = {arguments.name};
  for (const auto* path :
       {&arguments.reference, &arguments.checker, &arguments.generator, &arguments.tests}) {
    if (*path) paths.push_back(**path);
  }
  return paths;
}

}  // namespace upsolve::cli
