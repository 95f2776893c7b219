#include "cli/problem_arguments.hpp"

#include "cli/numbers.hpp"

namespace upsolve::cli {
namespace {

constexpr std::int64_t kMostMegabytes = 65'536;

}  // namespace

std::vector<Option> input_options(load::ProblemRequest& arguments) {
  return {
      {"--set NAME=RANGE", "Narrow a field, as in n=1..8; may be given again",
       Repeated{&arguments.narrowings}},
      {"--no-sandbox", "Let the programs do all that you can; only for code that you trust",
       &arguments.no_sandbox},
  };
}

std::vector<Option> problem_options(load::ProblemRequest& arguments) {
  return joined(
      {
          {"--reference PROGRAM", "A right program for a .format problem, however slow",
           &arguments.reference},
          {"--compare MODE", "Compare outputs by words (default), by lines, or exact",
           &arguments.compare},
          {"--ignore-case", "Accept YES for yes", &arguments.ignore_case},
          {"--tolerance E", "Accept reals within E, absolute or relative",
           tolerance_into(&arguments.tolerance)},
          {"--checker PROGRAM", "Judges an output: called with input, output and answer",
           &arguments.checker},
          {"--generator PROGRAM", "Prints one more input for each seed that it is called with",
           &arguments.generator},
          {"--tests DIR", "Run these .in files first, with their .ans or .out", &arguments.tests},
          {"--time-limit SECONDS", "The CPU time for one run, in any language",
           seconds_into(&arguments.time_limit)},
          {"--memory-limit MB", "The memory for one run, in any language",
           count_into(&arguments.memory_limit, kMostMegabytes)},
      },
      input_options(arguments));
}

}  // namespace upsolve::cli
