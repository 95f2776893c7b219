#include "check/check.hpp"

#include "check/diagnose/deadlock.hpp"
#include "check/diagnose/describe_failures.hpp"
#include "check/diagnose/match_mistakes.hpp"
#include "check/diagnose/sanitized_build.hpp"
#include "check/search/search.hpp"
#include "run/landlock.hpp"
#include "support/errors.hpp"
#include "support/stopwatch.hpp"

namespace upsolve::check {
namespace {

using model::Verdict;

constexpr double kSecondsAfterTheSearch = 50;
constexpr double kSecondsToMakeATest = 30;

/// Every stage and every helper program ends by then. docs/search.md states this bound.
Deadline whole_check(const Subject& subject, const Options& options) {
  const Deadline cancellable(options.stop);
  if (!options.budget) return cancellable;
  const auto generated = static_cast<double>(subject.problem.generated_tests.size());
  const auto runs = static_cast<double>(4 + subject.problem.tests.size()) + generated;
  return cancellable.within(1.5 * *options.budget + runs * subject.seconds_allowed() +
                            generated * kSecondsToMakeATest + kSecondsAfterTheSearch);
}

std::optional<model::Diagnosis> diagnose(Judge& judge, const Findings& findings, OnRun on_run,
                                         const Deadline& deadline) {
  std::vector<Tried> seen = {*findings.failure};
  seen.insert(seen.end(), findings.sample.begin(), findings.sample.end());
  seen.insert(seen.end(), findings.shrinking.begin(), findings.shrinking.end());
  Evidence evidence(judge, std::move(seen), findings.usual, std::move(on_run), deadline);
  if (std::optional<model::Diagnosis> named = match_mistakes(evidence)) return named;
  return describe_failures(evidence);
}

/// A finding explains a failure, and otherwise is a warning.
void look_under_sanitizers(SanitizedBuild& sanitized, const Subject& subject,
                           const Findings& findings, const OnRun& on_run, model::Report& report) {
  if (report.verdict == Verdict::passed || report.verdict == Verdict::extra_output) {
    if (const auto found = sanitized.examine(subject, findings.sample, on_run)) {
      report.warnings.push_back(model::message("undefined-behaviour-in-a-pass", found->fault,
                                               model::mention_input(found->input.text())));
    }
  } else if (const auto found = sanitized.examine(subject, {&*findings.failure, 1}, on_run)) {
    (report.diagnosis ? *report.diagnosis : report.diagnosis.emplace())
        .sentences.push_back(model::message("undefined-behaviour", found->fault));
  }
}

void examine(const model::Problem& problem, const run::Source& source, const Options& options,
             model::Report& report) {
  report.language = run::language_of(source);
  options.on_progress({"building"});
  run::BuildOptions building{.sandbox = options.sandbox};
  building.deadline = Deadline(options.stop);
  std::optional<SanitizedBuild> sanitized;
  if (options.explains && run::can_sanitize(report.language)) sanitized.emplace(source, building);
  const run::Program program = run::build(source, building);
  report.language = program.language;
  report.adaptations = program.adaptations;

  const Stopwatch watch;
  Subject subject{problem, program,
                  problem.description.limits.for_language(run::allowance_of(program.language))};
  subject.limits.seconds *= options.time_factor;
  Judge judge(subject);
  const Deadline deadline = whole_check(subject, options);
  const Findings findings = search(judge, options, deadline, report);
  if (findings.failure && findings.failure->attempt.deadlocked) {
    report.diagnosis = explain_deadlock(subject, source, building, *findings.failure,
                                        run_counter(options, report, "diagnosing"), deadline);
    // A named mistake clears the interactor.
    if (report.diagnosis->mistake) report.counterexample->ending = model::message("deadlock");
  } else if (options.explains && model::is_a_fault_of_logic(report.verdict) &&
             !findings.shrinking.empty()) {
    report.diagnosis =
        diagnose(judge, findings, run_counter(options, report, "diagnosing"), deadline);
  }
  report.seconds = watch.seconds();
  if (sanitized) {
    look_under_sanitizers(*sanitized, subject, findings, run_counter(options, report, "sanitizing"),
                          report);
  }
  if (options.sandbox && !run::has_landlock())
    report.warnings.push_back(model::message("no-landlock"));
}

}  // namespace

model::Report check(const model::Problem& problem, const run::Source& source,
                    const Options& options) {
  model::Report report{.problem = problem.description.name,
                       .solution = source.command.value_or(source.path.string()),
                       .seed = options.seed,
                       .sandbox = options.sandbox,
                       .collection = problem.description.collection};
  try {
    examine(problem, source, options, report);
  } catch (const run::CompileError& error) {
    report.verdict = Verdict::compile_error;
    report.message = model::cause_of(error);
  } catch (const Unavailable& error) {
    report.verdict = Verdict::not_run;
    report.counterexample.reset();
    report.message = model::cause_of(error);
  }
  // The later stages end quietly when their time is up, and so they do when they are cancelled.
  Deadline(options.stop).enforce();
  return report;
}

}  // namespace upsolve::check
