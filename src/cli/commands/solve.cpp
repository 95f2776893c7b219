#include <fmt/format.h>
#include <fmt/ranges.h>
#include <hwy/targets.h>

#include <memory>

#include "cli/arguments.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "format/read/read.hpp"
#include "support/contents.hpp"
#include "support/stopwatch.hpp"
#include "support/translation.hpp"

namespace upsolve::cli {
namespace {

/// Enough for 10^8 values of ten digits, each with a sign and a line of its own.
constexpr std::size_t kMostBytesBeyond = std::size_t{3} << 29;

struct SolveArguments {
  std::string problem;
  std::optional<std::string> file;
  std::optional<std::string> method;
  std::optional<double> budget;
  bool verdict_line = false;
  bool beyond = false;
};

const problems::Method& choose_method(const problems::BuiltIn& problem,
                                      const std::optional<std::string>& name) {
  std::vector<std::string> names;
  for (const problems::Method& method : problem.methods) {
    if (!name || method.name == *name) return method;
    names.push_back(method.name);
  }
  throw UserError(fmt::format("{} has no method \"{}\"; its methods are {}", problem.name,
                              name.value_or(""), fmt::join(names, ", ")));
}

constexpr std::string_view kBeyondHint = "; --beyond lifts the judge's limits";

InputFile file_to_solve(const SolveArguments& arguments) {
  if (arguments.beyond) return read_input_file(arguments.file, kMostBytesBeyond);
  try {
    return read_input_file(arguments.file);
  } catch (const Oversized& error) {
    throw UserError(fmt::format("{}{}", error.what(), kBeyondHint));
  }
}

bool is_legal_beyond(const problems::BuiltIn& problem, std::string_view text) {
  try {
    format::read(format::parse(problem.beyond_format), text);
    return true;
  } catch (const format::InputError&) {
    return false;
  }
}

/// The file's text is freed on return, so that the solver can have its memory.
format::Input input_to_solve(const problems::BuiltIn& problem, const SolveArguments& arguments) {
  const InputFile file = file_to_solve(arguments);
  try {
    return format::read(arguments.beyond ? format::parse(problem.beyond_format) : problem.format,
                        file.text);
  } catch (const format::InputError& error) {
    if (arguments.verdict_line) print(problem.verdict_lines->illegal + '\n');
    const bool liftable = !arguments.beyond && is_legal_beyond(problem, file.text);
    throw UserError(fmt::format("{}: {}{}", file.name, error.what(), liftable ? kBeyondHint : ""));
  }
}

/// If the budget runs out, says what was proved and returns nothing.
std::optional<std::string> search_for_answer(const problems::Method& method,
                                             const format::Input& input,
                                             const SolveArguments& arguments) {
  const Stopwatch stopwatch;
  std::string proved(tr("nothing is proved yet"));
  std::optional<ProgressLine> line;  // A search that ends at once leaves the terminal alone.
  const auto should_stop = [&] {
    if (!line) line.emplace(arguments.problem, 1, 1);
    line->show(proved);
    return arguments.budget && stopwatch.seconds() >= *arguments.budget;
  };
  const auto on_proof = [&](std::string clause) { proved = std::move(clause); };

  std::optional<std::string> answer = method.search(input, {should_stop, on_proof});
  line.reset();
  if (!answer) {
    tell(tr("the budget of {} s ran out: {}; a larger --budget may settle it", *arguments.budget,
            proved));
  }
  return answer;
}

Status run_solve(const SolveArguments& arguments) {
  const problems::BuiltIn& problem = load::built_in(arguments.problem, tr("solved"));
  if (arguments.beyond && arguments.method)
    throw UserError("--beyond always uses the default method; leave out --method");
  if (arguments.beyond && arguments.verdict_line)
    throw UserError("the verdict line is about the judge's limits; it cannot go with --beyond");
  const problems::Method& method = choose_method(problem, arguments.method);
  if (arguments.verdict_line && !problem.verdict_lines) {
    throw UserError(problem.name + " has no verdict line; leave out --verdict-line");
  }

  const format::Input input = input_to_solve(problem, arguments);
  if (!arguments.beyond) note_broken_guarantee(problem, input);
  // With AVX-512, Highway's sort uses a store that takes some AMD processors seven times as long as
  // AVX2 does. The setting is for the whole process, so it is made here and not in the library.
  hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL);
  if (arguments.verdict_line) print(problem.verdict_lines->legal + '\n');
  if (method.search) {
    const std::optional<std::string> answer = search_for_answer(method, input, arguments);
    if (!answer) return Status::out_of_budget;
    print(*answer);
  } else if (method.answer_in_pieces) {
    method.answer_in_pieces(input, print);
  } else {
    print(method.answer(input));
  }
  return Status::done;
}

}  // namespace

Command solve_command() {
  const auto arguments = std::make_shared<SolveArguments>();
  return {
      .name = "solve",
      .summary = "Print the answer to an input, exactly as the judge wants it",
      .examples = {"echo 3 4 3 0 1 2 | upsolve solve rain",
                   "upsolve solve lab grid.in --method bfs",
                   "upsolve solve sensors huge.in --beyond"},
      .options =
          {
              problem_option(&arguments->problem),
              file_option(&arguments->file),
              {"--method NAME", "One of the methods that upsolve show names", &arguments->method},
              {"--beyond", "Take inputs far past the judge's limits", &arguments->beyond},
              {"--budget SECONDS", "Give up after this long, with the proven bounds (lab)",
               seconds_into(&arguments->budget)},
              {"--verdict-line", "First say whether the input is legal, in Romanian (arma)",
               &arguments->verdict_line},
          },
      .run = [arguments] { return run_solve(*arguments); },
  };
}

}  // namespace upsolve::cli
