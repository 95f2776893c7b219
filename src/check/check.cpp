#include "check/check.hpp"

#include "check/diagnose/deadlock.hpp"
#include "check/diagnose/describe_failures.hpp"
#include "check/diagnose/match_mistakes.hpp"
#include "check/diagnose/sanitized_build.hpp"
#include "check/locate/locate_fault.hpp"
#include "check/search/search.hpp"
#include "run/landlock.hpp"
#include "support/errors.hpp"
#include "support/stopwatch.hpp"
#include "support/translation.hpp"

namespace upsolve::check {
namespace {

using model::Verdict;

constexpr double kSecondsAfterTheSearch = 50;
constexpr double kSecondsToMakeATest = 30;
constexpr double kShareOfTheTimeForDescribing = 0.15;
constexpr std::size_t kPassesSanitized = 6;
constexpr std::size_t kMostBytesOfAClue = 1000;

/// Every stage and every helper program ends by then. docs/search.md states this bound.
Deadline whole_check(const Subject& subject, const Options& options) {
  Deadline cancellable(options.stop);
  if (!options.budget) return cancellable;
  const auto generated = static_cast<double>(subject.problem.generated_tests.size());
  const auto runs = static_cast<double>(4 + subject.problem.tests.size()) + generated;
  return cancellable.within(1.5 * *options.budget + runs * subject.seconds_allowed() +
                            generated * kSecondsToMakeATest + kSecondsAfterTheSearch +
                            options.seconds_to_locate);
}

/// Leaves in `seen` all that it has found out.
std::optional<model::Diagnosis> match_or_describe(Judges& judges, std::vector<Tried>& seen,
                                                  model::Sides usual, OnRun on_run,
                                                  const Deadline& deadline) {
  Evidence evidence(judges, std::move(seen), usual, std::move(on_run), deadline);
  std::optional<model::Diagnosis> found = match_mistakes(evidence);
  if (!found) found = describe_failures(evidence);
  seen = evidence.all();
  return found;
}

/// A finding explains a failure, and otherwise is a warning.
std::optional<run::SanitizerFinding> look_under_sanitizers(SanitizedBuild& sanitized,
                                                           const Subject& subject,
                                                           const Findings& findings,
                                                           const OnRun& on_run,
                                                           model::Report& report) {
  if (report.verdict == Verdict::passed || report.verdict == Verdict::extra_output) {
    if (const auto found = sanitized.examine(subject, findings.sample, on_run)) {
      report.warnings.push_back(model::message("undefined-behaviour-in-a-pass", found->fault.text,
                                               model::mention_input(found->input.text())));
    }
    return {};
  }
  const auto found = sanitized.examine(subject, {&*findings.failure, 1}, on_run);
  if (!found) return {};
  (report.diagnosis ? *report.diagnosis : report.diagnosis.emplace())
      .sentences.push_back(model::message("undefined-behaviour", found->fault.text));
  return found->fault;
}

/// None where the input is too large for edits to be tried on it.
std::optional<run::Clues> clues_in(const Tried& failure) {
  const Case& tested = failure.tested;
  if (failure.attempt.outcome.passed_a_limit() &&
      tested.input.size().values > kMostValuesOfASmallInput)
    return std::nullopt;
  return run::Clues{tested.input.text().substr(0, kMostBytesOfAClue),
                    tested.answer ? tested.answer->text.substr(0, kMostBytesOfAClue) : "",
                    failure.attempt.outcome.output.substr(0, kMostBytesOfAClue)};
}

void diagnose(const Subject& subject, const Findings& findings, SanitizedBuild* sanitized,
              const Options& options, const Deadline& deadline, model::Report& report) {
  Judges judges(subject, subject.program, options.jobs);
  const Deadline locate_by = deadline.within(options.seconds_to_locate);
  std::vector<Tried> seen;
  if (findings.failure) {
    seen = {*findings.failure};
    seen.insert(seen.end(), findings.sample.begin(), findings.sample.end());
    seen.insert(seen.end(), findings.shrinking.begin(), findings.shrinking.end());
  }
  const bool is_deadlocked = findings.failure && findings.failure->attempt.deadlocked;
  std::optional<Probes> probes;
  if (findings.failure && !is_deadlocked && options.seconds_to_locate > 0)
    probes.emplace(subject.program, clues_in(*findings.failure), locate_by);
  if (!is_deadlocked && model::is_a_fault_of_logic(report.verdict) && !findings.shrinking.empty()) {
    // The listed mistakes of a built-in problem say more than any edit.
    const bool shares_time = probes && subject.problem.mistakes.empty();
    report.diagnosis = match_or_describe(
        judges, seen, findings.usual, run_counter(options, report, translatable("diagnosing")),
        shares_time ? deadline.within(kShareOfTheTimeForDescribing * options.seconds_to_locate)
                    : deadline);
  }
  std::optional<run::SanitizerFinding> undefined;
  if (sanitized != nullptr) {
    undefined =
        look_under_sanitizers(*sanitized, subject, findings,
                              run_counter(options, report, translatable("sanitizing")), report);
  }
  if (!probes) return;

  const OnRun on_run = run_counter(options, report, translatable("locating"));
  Locating locating{*probes, options.reveals_the_edit, undefined};
  Trials trials(judges, seen, findings.usual, on_run, locate_by);
  if (locating.undefined && sanitized != nullptr && !trials.passing().empty()) {
    const std::span passing = trials.passing();
    const auto in_a_pass = sanitized->examine(
        subject, passing.last(std::min(passing.size(), kPassesSanitized)), on_run);
    locating.is_undefined_in_passes =
        in_a_pass && in_a_pass->fault.line == locating.undefined->line;
  }
  model::Diagnosis diagnosis = report.diagnosis.value_or(model::Diagnosis());
  if (auto lack = locate_fault(trials, locating, diagnosis)) report.warnings.push_back(*lack);
  if (!diagnosis.sentences.empty() || !diagnosis.lines.empty())
    report.diagnosis = std::move(diagnosis);
}

void examine(const model::Problem& problem, const run::Source& source, const Options& options,
             model::Report& report) {
  report.language = run::language_of(source);
  options.on_progress({translatable("building")});
  run::BuildOptions building{.sandbox = options.sandbox};
  building.deadline = Deadline(options.stop);
  std::optional<SanitizedBuild> sanitized;
  if (options.explains && run::can_sanitize(report.language))
    sanitized.emplace(problem, source, building);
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
    report.diagnosis =
        explain_deadlock(subject, source, building, *findings.failure,
                         run_counter(options, report, translatable("diagnosing")), deadline);
    // A named mistake clears the interactor.
    if (report.diagnosis->mistake) report.counterexample->ending = model::message("deadlock");
  }
  report.seconds = watch.seconds();
  if (findings.failure) options.on_refuted(report);
  if (options.explains)
    diagnose(subject, findings, sanitized ? &*sanitized : nullptr, options, deadline, report);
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
                       .collection = problem.description.collection,
                       .guess = problem.description.guess};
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
