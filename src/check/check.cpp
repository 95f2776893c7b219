#include "check/check.hpp"

#include <fmt/format.h>

#include "check/assistant.hpp"
#include "check/describe.hpp"
#include "check/identify.hpp"
#include "check/sanitize.hpp"
#include "check/search.hpp"
#include "run/landlock.hpp"
#include "support/errors.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

using model::Verdict;

constexpr double kSecondsAfterTheSearch = 50;

std::optional<model::Diagnosis> diagnose(const Subject& subject, Judge& judge,
                                         const Findings& findings, OnRun on_run,
                                         const Deadline& deadline) {
  std::vector<Tried> seen = {*findings.failure};
  seen.insert(seen.end(), findings.sample.begin(), findings.sample.end());
  seen.insert(seen.end(), findings.shrinking.begin(), findings.shrinking.end());
  Evidence evidence(subject, judge, std::move(seen), findings.usual, std::move(on_run), deadline);
  if (std::optional<model::Diagnosis> named = identify(evidence)) return named;
  return describe(evidence);
}

/// A finding explains a failure, and otherwise is a warning.
void look_under_sanitizers(Sanitized& sanitized, const Subject& subject, const Findings& findings,
                           const OnRun& on_run, model::Report& report) {
  if (is_a_failure(report.verdict)) {
    if (const auto found = sanitized.examine(subject, {&*findings.failure, 1}, on_run)) {
      if (!report.diagnosis) report.diagnosis.emplace();
      report.diagnosis->sentences.push_back(model::message("undefined-behaviour", found->fault));
    }
  } else {
    if (const auto found = sanitized.examine(subject, findings.sample, on_run)) {
      report.warnings.push_back(model::message("undefined-behaviour-in-a-pass", found->fault,
                                               describe_input(found->input)));
    }
  }
}

/// Every stage and every helper program ends by then. docs/search.md states this bound.
Deadline whole_check(const Subject& subject, const Options& options) {
  if (!options.budget) return {};
  const auto runs = static_cast<double>(4 + subject.problem.tests.size());
  return Deadline().within(1.5 * *options.budget + runs * subject.seconds_allowed() +
                           kSecondsAfterTheSearch);
}

void examine(const model::Problem& problem, const run::Source& source, const Options& options,
             model::Report& report) {
  report.language = run::language_of(source);
  options.on_progress({"building"});
  std::optional<Sanitized> sanitized;
  if (run::can_sanitize(report.language)) sanitized.emplace(source, options.sandbox);
  const run::Program program = run::build(source, {.sandbox = options.sandbox});
  report.language = program.language;
  report.adaptations = program.adaptations;

  const Stopwatch watch;
  Subject subject{problem, program,
                  problem.limits.for_language(run::allowance_of(program.language))};
  subject.limits.seconds *= options.time_factor;
  Judge judge(subject);
  const Deadline deadline = whole_check(subject, options);
  const Findings findings = search(subject, judge, options, deadline, report);
  if (report.counterexample && report.inputs <= std::ssize(options.earlier))
    report.counterexample->origin = model::Origin::remembered;
  if (is_a_fault_of_logic(report.verdict) && !findings.shrinking.empty()) {
    report.diagnosis =
        diagnose(subject, judge, findings, run_counter(options, report, "diagnosing"), deadline);
  }
  report.seconds = watch.seconds();
  if (options.sandbox && !run::has_landlock()) {
    report.warnings.push_back(model::verbatim(
        "this kernel has no Landlock, so the sandbox rests on bubblewrap and seccomp alone"));
  }
  if (sanitized) {
    look_under_sanitizers(*sanitized, subject, findings, run_counter(options, report, "sanitizing"),
                          report);
  }
}

}  // namespace

model::Report check(const model::Problem& problem, const run::Source& source,
                    const Options& options) {
  model::Report report{.problem = problem.name,
                       .solution = source.command.value_or(source.path.string()),
                       .seed = options.seed,
                       .sandbox = options.sandbox};
  try {
    examine(problem, source, options, report);
  } catch (const run::CompileError& error) {
    report.verdict = Verdict::compile_error;
    report.message = model::cause_of(error);
  } catch (const Unavailable& error) {
    report.verdict = Verdict::not_run;
    report.message = model::cause_of(error);
  }
  return report;
}

}  // namespace upsolve::check
