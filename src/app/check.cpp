#include "app/check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sched.h>

#include <algorithm>
#include <utility>

#include "app/remembered_inputs.hpp"
#include "app/saved_tests.hpp"
#include "app/solutions.hpp"
#include "diagnosis/diagnose.hpp"
#include "load/config.hpp"
#include "load/load_problem.hpp"
#include "run/adapt/source_reading.hpp"
#include "run/command.hpp"
#include "support/translation.hpp"

namespace upsolve::app {
namespace {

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
  for (const std::string& folder : request.problem.include_folders) {
    if (std::error_code missing; !std::filesystem::is_directory(folder, missing))
      throw UserError(tr("-I takes a folder, and {} is none", folder));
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
  options.seconds_to_locate = request.diagnose.value_or(kDefaultSecondsToLocate);
  options.stretches_the_budget = !request.budget && !request.runs;
  options.reveals_the_edit = request.reveal;
  return diagnosis::with_diagnosis(std::move(options));
}

/// What bears on the verdict of a run. Generators only choose inputs, unless nothing can tell what
/// is legal: then an input that an earlier generator made may not be.
std::vector<std::string> judging_words(const CheckRequest& request, const check::Problem& problem) {
  load::ProblemRequest judging = request.problem;
  if (problem.inputs->facts().knows_what_is_legal) judging.generators.clear();
  judging.narrowings.clear();
  std::vector<std::string> words = load::flags_of(judging);
  words.push_back(std::to_string(request.time_factor.value_or(1)));
  if (request.compile_flags) words.push_back(*request.compile_flags);
  if (problem.parts) words.insert(words.end(), problem.programs.begin(), problem.programs.end());
  return words;
}

/// How every solution is built. It sees the files beside it, until some are hidden.
run::Source source_of(const std::string& path, const CheckRequest& request,
                      const load::Config& config) {
  run::Source source{.path = path, .language = request.language, .command = request.command};
  source.sees_neighbours = true;
  source.include_folders.assign(request.problem.include_folders.begin(),
                                request.problem.include_folders.end());
  source.compile_flags = run::split_command(config.compile_flags);
  for (std::string& flag : run::split_command(request.compile_flags.value_or("")))
    source.compile_flags.push_back(std::move(flag));
  source.notes_unused_flags = request.compile_flags.has_value();
  return source;
}

/// With those that --save has kept so far, which grow during the check of a class.
std::vector<std::string> test_files(const CheckRequest& request, const load::ProblemFiles& files) {
  std::vector<std::string> tests;
  if (request.save) tests = load::test_files_in(*request.save);
  tests.insert(tests.end(), files.tests.begin(), files.tests.end());
  return tests;
}

Plan plan_of(const CheckRequest& request, const check::Problem& problem,
             const load::ProblemFiles& files, const Solutions& solutions,
             const load::Config& config) {
  Plan plan{.problem = problem.description.name,
            .skipped = solutions.skipped,
            .files_read = test_files(request, {})};
  plan.files_read.insert(plan.files_read.end(), files.all.begin(), files.all.end());
  for (const Solution& solution : solutions.found) {
    plan.programs.push_back(solution.path);
    plan.files_read.push_back(solution.path);
    for (const auto& file : run::dependencies_of(source_of(solution.path, request, config)))
      plan.files_read.push_back(file);
  }
  return plan;
}

/// A solution gets no copy of a test, an answer or another program of the check.
void hide_from(run::Source& source, const std::vector<std::string>& tests,
               const std::vector<std::string>& helpers, const Plan& plan) {
  for (const auto* paths : {&tests, &helpers, &plan.programs})
    source.hidden.insert(source.hidden.end(), paths->begin(), paths->end());
  if (!source.command) return;
  for (const std::filesystem::path& named : run::dependencies_of(source)) {
    if (run::is_runnable(named)) continue;  // A compiler's a.out may lie beside a.in.
    for (std::error_code missing; const std::string& test : tests) {
      if (!equivalent(named, test, missing)) continue;
      throw UserError(
          tr("the command names {}, which is a test or an answer; leave it out, since "
             "each input comes on standard input",
             named.string()));
    }
  }
}

/// A file for another judge or another problem is not blamed for a wrong answer.
void require_the_right_function(const model::Description& problem, const run::Source& source) {
  const std::string path = source.path;
  if (!problem.function && run::is_only_a_function(source))
    throw model::ProblemError(model::message("problem-takes-a-program", path));
  if (!problem.function || !problem.collection || problem.function->name.empty()) return;
  if (const auto own = run::signature_of(source); own && own->name != problem.function->name) {
    throw model::ProblemError(model::message("function-is-another", path, own->name, problem.name,
                                             problem.function->name));
  }
}

void adapt_to_the_problem(const check::Problem& problem, run::Source& source) {
  source.function = problem.description.function;
  if (!source.command) require_the_right_function(problem.description, source);
  const model::JudgeRules& rules = problem.description.rules;
  source.working_files = {
      .input = rules.input_file,
      .output = rules.output_file,
      .come_with_tests = std::ranges::any_of(problem.tests, [](const model::Test& test) {
        return !test.input.details().files.empty();
      })};
  for (std::error_code missing; const auto& [path, language] : problem.languages_of_solutions) {
    if (!std::filesystem::equivalent(path, source.path, missing)) continue;
    source.may_be_python2 = true;
    if (!source.language && !language.empty()) source.language = language;
  }
}

Result check_program(const CheckRequest& request, const check::Problem& problem,
                     const run::Source& source, const RememberedInputs& remembered,
                     check::Options options) {
  const RememberedInputs::Program program = RememberedInputs::identify(source, request.known_as);
  if (!request.seed && !request.problem.input) {
    options.earlier = remembered.to_try_first(program, request.runs,
                                              !problem.inputs->facts().knows_what_is_legal);
    options.identity = remembered.identity_of(program);
  }
  Result result{check::check(problem, source, options)};
  if (const auto& found = result.report.counterexample) {
    result.saved_input = remembered.remember(program, found->input);
    // An output that may be right makes no test, and a full disk does not undo a verdict.
    if (!request.save || result.report.verdict == model::Verdict::inconclusive) return result;
    try {
      result.saved_test = save_as_test(*request.save, *found);
    } catch (const std::runtime_error& error) {
      result.report.warnings.push_back(model::cause_of(error));
    }
  }
  return result;
}

}  // namespace

int usable_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
  return std::min<int>(CPU_COUNT(&allowed), kMostJobs);
}

void check(const CheckRequest& given, const std::stop_token& stop, const Events& events) {
  CheckRequest request = with_problem_left_out(given);
  require_consistent(request);
  const Deadline deadline(stop);
  const Solutions solutions = request.command
                                  ? Solutions{.found = {{*request.command}}}
                                  : find_solutions(request.solutions, request.language.has_value());
  if (!request.command && (request.problem.name.empty() || solutions.found.size() == 1))
    request.problem.solution = request.solutions.front();
  if (!request.command) request.problem.function = function_of(solutions, request.language);
  if (request.save) require_a_place_for_tests(*request.save);
  const load::Config config = load::read_config();
  load::add_configured_folders(request.problem, config);

  request.problem.starts_early = !request.runs;
  load::ProblemFiles files;
  const check::Problem problem =
      load::load_problem(request.problem, deadline, load::Purpose::checking, &files);
  const Plan plan = plan_of(request, problem, files, solutions, config);
  const std::string& folder = problem.description.folder;
  const RememberedInputs remembered(folder.empty() ? plan.problem : folder,
                                    judging_words(request, problem), files.dependencies);
  events.on_plan(plan);

  upsolve::check::Options options = search_options(request);
  options.on_progress = events.on_progress;
  options.on_refuted = events.on_refuted;
  options.stop = stop;
  for (std::size_t at = 0; at < solutions.found.size(); ++at) {
    deadline.enforce();
    events.on_start(at);
    const Solution& solution = solutions.found[at];
    Result result;
    try {
      if (!solution.fault.empty()) throw UserError(solution.fault);
      run::Source source = source_of(solution.path, request, config);
      hide_from(source, test_files(request, files), files.programs, plan);
      adapt_to_the_problem(problem, source);
      result = check_program(request, problem, source, remembered, options);
    } catch (const std::exception& error) {
      deadline.enforce();
      // One unusable file must not cost the rest of a class their reports.
      result = {.report = upsolve::check::blank_report(problem, {solution.path}, options),
                .unusable = true};
      result.report.message = model::cause_of(error);
    }
    events.on_result(result);
  }
}

}  // namespace upsolve::app
