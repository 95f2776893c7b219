#include "load/load_problem.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <filesystem>

#include "check/brought.hpp"
#include "format/read/read.hpp"
#include "problems/problems.hpp"
#include "support/files.hpp"

namespace upsolve::load {
namespace {

constexpr std::size_t kMostFormatBytes = 64 << 10;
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
    throw UnknownProblem(fmt::format("there is no problem \"{}\"", name));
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

model::Comparison comparison_in(const ProblemRequest& request) {
  const auto refuse_beside_checker = [&](bool given, std::string_view flag) {
    if (given && request.checker)
      throw UserError(fmt::format("a checker does all the comparing; leave out {}", flag));
  };
  refuse_beside_checker(request.tolerance.has_value(), "--tolerance");
  refuse_beside_checker(request.compare.has_value(), "--compare");
  refuse_beside_checker(request.ignore_case, "--ignore-case");
  const std::string spelling = request.compare.value_or("words");
  const auto mode = model::mode_named(spelling);
  if (!mode)
    throw UserError(fmt::format("--compare is \"{}\"; choose words, lines or exact", spelling));
  return {.mode = *mode, .ignore_case = request.ignore_case, .tolerance = request.tolerance};
}

}  // namespace

model::Problem load_problem(const ProblemRequest& request, const Deadline& deadline) {
  deadline.enforce();
  model::Problem problem = problem_named(request.name, request.narrowings);
  if (!problem.is_users() && (request.reference || request.checker || request.tolerance)) {
    throw UserError(
        problem.name +
        " is built in and has its own answers; leave out --reference, --checker and --tolerance");
  }
  problem.comparison = comparison_in(request);
  model::JudgeLimits& limits = problem.limits;
  if (request.time_limit) {
    limits = {.base = {*request.time_limit, limits.base.megabytes}, .same_time_for_all = true};
  }
  if (request.memory_limit) {
    limits.base.megabytes = *request.memory_limit;
    limits.same_memory_for_all = true;
  }

  const bool sandbox = !request.no_sandbox;
  check::add_guarantees(problem, std::filesystem::path(request.name).parent_path(), sandbox);
  if (request.tests) check::add_tests(problem, *request.tests);
  if (request.reference) check::add_reference(problem, *request.reference, sandbox);
  if (request.checker) check::add_checker(problem, *request.checker, sandbox);
  if (request.generator) check::add_generator(problem, *request.generator, sandbox);
  return problem;
}

}  // namespace upsolve::load
