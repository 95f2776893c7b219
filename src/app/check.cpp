#include "app/check.hpp"

#include <fmt/format.h>
#include <sched.h>

#include <algorithm>

#include "app/remembered_inputs.hpp"
#include "app/solutions.hpp"
#include "load/load_problem.hpp"

namespace upsolve::app {
namespace {

/// A container or taskset may allow fewer cores than the machine has.
int usable_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
  return std::min<int>(CPU_COUNT(&allowed), kMostJobs);
}

void require_consistent(const CheckRequest& request) {
  if (!request.command && request.solutions.empty()) {
    throw UserError("SOLUTION is required, or --command in its place; see upsolve check --help");
  }
  if (request.command && !request.solutions.empty()) {
    throw UserError(
        fmt::format("--command stands in place of SOLUTION, but {} is given too; "
                    "put the whole command in quotes",
                    request.solutions.front()));
  }
  if (!request.language) return;
  if (request.command) throw UserError("a --command is not built, so leave out --language");
  if (const auto ids = run::language_ids(); std::ranges::count(ids, *request.language) == 0) {
    throw UserError(fmt::format("--language is \"{}\", but must be one of {}", *request.language,
                                fmt::join(ids, ", ")));
  }
}

check::Options search_options(const CheckRequest& request) {
  check::Options options{.seed = request.seed.value_or(kDefaultSeed),
                         .inputs = request.runs,
                         .jobs = static_cast<int>(request.jobs.value_or(usable_cores())),
                         .time_factor = request.time_factor.value_or(1),
                         .sandbox = !request.problem.no_sandbox};
  if (request.budget || request.runs) options.budget = request.budget;
  return options;
}

Plan plan_of(const CheckRequest& request, const model::Problem& problem,
             const Solutions& solutions) {
  Plan plan{.problem = problem.description.name,
            .skipped = solutions.skipped,
            .files_read = load::paths_in(request.problem)};
  for (const auto& test : problem.tests) plan.files_read.push_back(test.name);
  for (const Solution& solution : solutions.found) {
    plan.programs.push_back(solution.path);
    plan.files_read.push_back(solution.path);
  }
  return plan;
}

/// The flags that bear on the verdict of a run. Those that only choose inputs are left out.
std::vector<std::string> judging_flags(const CheckRequest& request) {
  load::ProblemRequest judging = request.problem;
  judging.generator.reset();
  judging.narrowings.clear();
  std::vector<std::string> flags = load::flags_of(judging);
  flags.push_back(std::to_string(request.time_factor.value_or(1)));
  return flags;
}

Result check_program(const CheckRequest& request, const model::Problem& problem,
                     const std::string& path, const RememberedInputs& remembered,
                     check::Options options) {
  const run::Source source{.path = path, .language = request.language, .command = request.command};
  const RememberedInputs::Program program = RememberedInputs::identify(source);
  if (!request.seed) options.earlier = remembered.to_try_first(program, request.runs);

  Result result{check::check(problem, source, options)};
  if (const auto& found = result.report.counterexample)
    result.saved_input = remembered.remember(program, found->input);
  return result;
}

}  // namespace

void check(const CheckRequest& request, const std::stop_token& stop, const Events& events) {
  require_consistent(request);
  const Deadline deadline(stop);
  const Solutions solutions = request.command
                                  ? Solutions{.found = {{*request.command}}}
                                  : find_solutions(request.solutions, request.language.has_value());
  const model::Problem problem = load::load_problem(request.problem, deadline);
  const Plan plan = plan_of(request, problem, solutions);
  const RememberedInputs remembered(plan.problem, judging_flags(request));
  events.on_plan(plan);

  upsolve::check::Options options = search_options(request);
  options.on_progress = events.on_progress;
  options.stop = stop;
  for (std::size_t at = 0; at < solutions.found.size(); ++at) {
    deadline.enforce();
    events.on_start(at);
    const Solution& solution = solutions.found[at];
    Result result;
    try {
      if (!solution.fault.empty()) throw UserError(solution.fault);
      result = check_program(request, problem, solution.path, remembered, options);
    } catch (const std::exception& error) {
      deadline.enforce();
      // One unusable file must not cost the rest of a class their reports.
      result = {.report = {.problem = plan.problem,
                           .solution = solution.path,
                           .seed = options.seed,
                           .sandbox = options.sandbox,
                           .message = model::cause_of(error)},
                .unusable = true};
    }
    events.on_result(result);
  }
}

}  // namespace upsolve::app
