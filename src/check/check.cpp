#include "check/check.hpp"

#include "check/refutation.hpp"
#include "check/search/search.hpp"
#include "check/verdict/deadlock.hpp"
#include "check/verdict/decide.hpp"
#include "check/verdict/derived_limit.hpp"
#include "check/verdict/pypy.hpp"
#include "check/verdict/stray_access.hpp"
#include "run/build/variant.hpp"
#include "run/landlock.hpp"
#include "support/errors.hpp"
#include "support/stopwatch.hpp"
#include "support/translation.hpp"

namespace upsolve::check {
namespace {

using model::Verdict;

constexpr double kSecondsAfterTheSearch = 50;
constexpr double kSecondsToMakeATest = 30;
constexpr std::size_t kRunsBesidesTheTests = 10;

/// Every stage and every helper program ends by then. docs/reference/search.md states this bound.
Deadline whole_check(const Subject& subject, const Options& options) {
  Deadline cancellable(options.stop);
  if (!options.budget) return cancellable;
  const auto generated = static_cast<double>(subject.problem.generated_tests.size());
  const auto runs =
      static_cast<double>(kRunsBesidesTheTests + subject.problem.tests.size()) + generated;
  return cancellable.within(options.most_seconds_of_search() + runs * subject.seconds_allowed() +
                            generated * kSecondsToMakeATest + kSecondsAfterTheSearch +
                            options.seconds_to_locate);
}

void show_stray_access(const Subject& subject, const StrayAccess& stray, model::Report& report) {
  const run::SanitizerFinding& finding = stray.finding;
  report.counterexample = counterexample(subject, stray.tried, report.verdict);
  report.counterexample->ending = finding.text;
  report.run.reset();
  for (model::TestResult& test : report.tests) {
    if (test.name == stray.tried.tested.test) test.verdict = report.verdict;
  }
  model::Diagnosis& diagnosis = report.diagnosis.emplace();
  if (finding.cause == run::SanitizerFinding::Cause::out_of_bounds)
    diagnosis.mistake = "out-of-bounds";
  if (finding.line == 0) return;
  diagnosis.lines = {finding.line};
  diagnosis.grounds = model::message("is-undefined-here");
  diagnosis.source = source_to_show(subject.program);
}

bool is_its_own_reference(const Subject& subject) {
  const Problem& problem = subject.problem;
  if (problem.references.size() != 1 || problem.references.front().is_accepted ||
      !problem.checker->comparison())
    return false;
  const std::string_view text = run::source_text(subject.program);
  return !text.empty() && text == run::source_text(problem.references.front().program->program());
}

/// Puts the verdict in the report, with the input that bears it out.
void conclude(const Subject& subject, const Findings& findings, const SanitizedPasses& passes,
              model::Report& report) {
  SearchRecord record = findings.record;
  record.strays = passes.stray.has_value();
  record.unjudged_overflow = passes.unjudged;
  const Problem& problem = subject.problem;
  record.rests_on_an_assume =
      findings.failure ? rests_on_an_assume(problem, findings.failure->tested)
                       : passes.stray && rests_on_an_assume(problem, passes.stray->tried.tested);
  record.statement = problem.assumptions.statement;
  record.is_its_own_reference = is_its_own_reference(subject);
  Conclusion conclusion = decide(record);
  report.verdict = conclusion.verdict;
  report.reason = conclusion.reason;
  report.message = std::move(conclusion.explanation);
  report.tried_every_input = report.verdict == Verdict::passed &&
                             record.rest == SearchRecord::Rest::nothing &&
                             record.judged == record.inputs;
  if (record.rest == SearchRecord::Rest::only_tests && problem.listing == model::Listing::nothing) {
    report.unlisted_tests = std::min<std::int64_t>(
        record.inputs, std::ssize(problem.tests) + std::ssize(problem.generated_tests));
  }
  if (passes.warning) report.warnings.push_back(*passes.warning);
  if (findings.failure) {
    report.counterexample = counterexample(subject, *findings.failure, *record.failure);
  } else if (passes.stray) {
    show_stray_access(subject, *passes.stray, report);
    report.earlier_failure_fixed = false;
  } else if (findings.doubtful) {
    report.counterexample = counterexample(subject, *findings.doubtful, Verdict::wrong_answer);
  }
}

model::Call call_of(const model::Signature& function) {
  model::Call call{function.name};
  for (const model::Parameter& parameter : function.parameters)
    call.parameters.push_back(parameter.name);
  return call;
}

void require_within_the_source_limit(const model::JudgeRules& rules, const run::Source& source) {
  std::error_code no_file;
  const auto bytes = static_cast<std::int64_t>(file_size(source.path, no_file));
  if (!rules.source_kilobytes || no_file || !run::looks_like_program(source.path) ||
      bytes <= *rules.source_kilobytes << 10)
    return;
  throw run::CompileError(
      source.path.string() + ":1:1: " +
      tr("the source is larger than the problem's limit of {} KB", *rules.source_kilobytes));
}

void examine(const Problem& problem, const run::Source& source, const Options& options,
             model::Report& report) {
  report.language = run::language_of(source);
  const model::JudgeRules& rules = problem.description.rules;
  require_within_the_source_limit(rules, source);
  options.on_progress({translatable("building")});
  const Deadline until_cancelled(options.stop);
  const run::BuildOptions building{.sandbox = options.sandbox, .deadline = until_cancelled};
  std::optional<SanitizedBuild> sanitized;
  if (run::can_sanitize(report.language)) {
    const auto build = [&](const Deadline& by) {
      return run::build(source, {.sandbox = options.sandbox, .sanitize = true, .deadline = by});
    };
    sanitized.emplace(problem, build, options.stop);
  }
  const run::Program program = run::build(source, building);
  report.language = program.language;
  if (program.function) report.call = call_of(*program.function);
  report.adaptations.insert(report.adaptations.end(), program.adaptations.begin(),
                            program.adaptations.end());

  const Stopwatch watch;
  Subject subject{problem, program,
                  problem.description.limits.for_language(run::allowance_of(program.language))};
  subject.limits.seconds *= options.time_factor;
  CaseRunner runner(subject);
  const Deadline deadline = whole_check(subject, options);
  Findings findings = search(runner, options, deadline, report);
  if (const auto timed = settle_derived_limit(subject, options, findings)) {
    report = blank_report(problem, source, options);
    return examine(*timed, source, options, report);
  }
  if (const std::optional<PypyTrial> pypy = try_pypy(subject, source, building, findings)) {
    if (pypy->source) {
      report = blank_report(problem, source, options);
      report.adaptations = {{pypy->remark.id, pypy->remark}};
      return examine(problem, *pypy->source, options, report);
    }
    report.warnings.push_back(pypy->remark);
  }
  report.seconds = watch.seconds();
  SanitizedPasses passes;
  if (sanitized && !findings.failure) {
    passes =
        sanitize_passes(*sanitized, runner, findings,
                        run_counter(options, report, translatable("sanitizing")), until_cancelled);
  }
  conclude(subject, findings, passes, report);
  if (options.sandbox && !run::has_landlock())
    report.warnings.push_back(model::message("no-landlock"));
  if (!findings.failure) return;
  const auto diagnose = [&] {
    if (!findings.diagnose) return;
    findings.diagnose({subject, findings, sanitized ? &*sanitized : nullptr, options, deadline},
                      report);
  };
  // With a failure, only an unread guarantee makes a check inconclusive.
  if (report.verdict == Verdict::inconclusive) return diagnose();

  if (report.verdict == Verdict::time_limit && program.function &&
      !problem.description.limits.time_is_stated)
    report.warnings.push_back(model::message("time-limit-is-assumed", subject.limits.seconds));
  if (!rules.input_file.empty())
    report.warnings.push_back(model::message("input-is-a-file", rules.input_file));
  if (!rules.output_file.empty())
    report.warnings.push_back(model::message("output-is-a-file", rules.output_file));
  if (findings.failure->attempt.deadlocked) {
    report.diagnosis =
        explain_deadlock(subject, *findings.failure,
                         run_counter(options, report, translatable("diagnosing")), deadline);
  }
  options.on_refuted(report);
  diagnose();
}

}  // namespace

model::Report blank_report(const Problem& problem, const run::Source& source,
                           const Options& options) {
  return {.problem = problem.description.name,
          .solution = source.command.value_or(source.path.string()),
          .seed = options.seed,
          .sandbox = options.sandbox,
          .collection = problem.description.collection,
          .guess = problem.description.guess};
}

model::Report check(const Problem& problem, const run::Source& source, const Options& options) {
  model::Report report = blank_report(problem, source, options);
  try {
    Problem at_first = problem;
    if (problem.accepted_times) at_first.description.limits = least_limits(problem.description);
    examine(at_first, source, options, report);
  } catch (const run::CompileError& error) {
    report.verdict = Verdict::compile_error;
    report.message = model::cause_of(error);
  } catch (const Unavailable& error) {
    report.verdict = Verdict::not_run;
    report.message = model::cause_of(error);
  }
  // The later stages end quietly when their time is up, and so they do when they are cancelled.
  Deadline(options.stop).enforce();
  return report;
}

}  // namespace upsolve::check
