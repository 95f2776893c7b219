#include "cli/problem_arguments.hpp"

#include "cli/console.hpp"
#include "cli/numbers.hpp"
#include "load/config.hpp"
#include "view/text/wording.hpp"

namespace upsolve::cli {
namespace {

constexpr std::int64_t kMostMegabytes = 65'536;

}  // namespace

std::vector<Option> input_options(load::ProblemRequest& arguments) {
  return {
      {"--tests DIR", "Its .in files are inputs, with their .ans or .out", &arguments.tests},
      {"--generator PROGRAM",
       "Prints an input for the seed that it is called with; may be repeated",
       Repeated{&arguments.generators}},
      {"--validator PROGRAM", "Exits with 0 if its input is legal; may be repeated",
       Repeated{&arguments.validators}},
      {"--set NAME=RANGE", "Narrow a value of a format or validator, as in n=1..8; may be repeated",
       Repeated{&arguments.narrowings}},
      {"-I DIR", "Look there for headers and modules too; may be repeated",
       Repeated{&arguments.include_folders}},
      {"--no-sandbox", "Let the programs do all that you can; only for code that you trust",
       &arguments.no_sandbox},
  };
}

std::vector<Option> problem_options(load::ProblemRequest& arguments) {
  return joined(
      {
          {"--reference PROGRAM", "A right program or command, however slow; may be repeated",
           Repeated{&arguments.references}},
          {"--compare MODE",
           "How outputs are compared: auto, words, lines, baekjoon, exact or values",
           &arguments.compare, "", "auto words lines baekjoon exact values"},
          {"--ignore-case", "Accept YES for yes", &arguments.ignore_case},
          {"--any-order LISTS", "Accept a function's result in any order: its outer list, or all",
           &arguments.any_order, "", "outer all none"},
          {"--tolerance E", "Accept reals within E, absolute or relative",
           tolerance_into(&arguments.tolerance)},
          {"--checker PROGRAM", "Judges an output: called with input, output and answer",
           &arguments.checker},
          {"--interactor PROGRAM", "Talks with the solution, as testlib's interactors do",
           &arguments.interactor},
          {"--time-limit SECONDS", "The CPU time for one run, in any language",
           seconds_into(&arguments.time_limit)},
          {"--memory-limit MB", "The memory for one run, in any language",
           count_into(&arguments.memory_limit, kMostMegabytes)},
      },
      input_options(arguments));
}

check::Problem load_for(load::Purpose purpose, load::ProblemRequest request) {
  load::add_configured_folders(request);
  return load::load_problem(request, {}, purpose);
}

void tell_of_unchecked_guarantees(const check::Problem& problem) {
  for (const std::string& sentence : problem.assumptions.sentences)
    tell(view::in_words(model::message("guarantee-is-unchecked", sentence)));
}

}  // namespace upsolve::cli
