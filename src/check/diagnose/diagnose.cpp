#include "check/diagnose/diagnose.hpp"

#include "check/diagnose/describe_failures.hpp"
#include "check/diagnose/match_mistakes.hpp"
#include "check/locate/locate_fault.hpp"
#include "support/translation.hpp"

namespace upsolve::check {
namespace {

constexpr double kShareOfTheTimeForDescribing = 0.15;
constexpr std::size_t kPassesSanitized = 6;
constexpr std::size_t kMostBytesOfAClue = 1000;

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

/// The stages of one diagnosis. Each leaves what it has found in the report.
class Diagnoser {
 public:
  Diagnoser(const Subject& subject, const Findings& findings, SanitizedBuild* sanitized,
            const Options& options, const Deadline& deadline, model::Report& report)
      : runners_(subject, subject.program, options.jobs),
        findings_(findings),
        failure_(*findings.failure),
        sanitized_(sanitized),
        options_(options),
        deadline_(deadline),
        locate_by_(deadline.within(options.seconds_to_locate)),
        report_(report),
        seen_{failure_} {
    seen_.insert(seen_.end(), findings.sample.begin(), findings.sample.end());
    seen_.insert(seen_.end(), findings.shrinking.begin(), findings.shrinking.end());
  }

  void start_probes() {
    if (!failure_.attempt.deadlocked && options_.seconds_to_locate > 0)
      probes_.emplace(runners_.subject().program, clues_in(failure_), locate_by_);
  }

  void match_or_describe() {
    if (failure_.attempt.deadlocked || !model::is_a_fault_of_logic(report_.verdict) ||
        findings_.shrinking.empty())
      return;
    // The listed mistakes of a built-in problem say more than any edit.
    const bool shares_time = probes_ && runners_.subject().problem.mistakes.empty();
    const double seconds = kShareOfTheTimeForDescribing * options_.seconds_to_locate;
    Evidence evidence(runners_, seen_, findings_.usual, counter(translatable("diagnosing")),
                      shares_time ? deadline_.within(seconds) : deadline_);
    report_.diagnosis = match_mistakes(evidence);
    if (!report_.diagnosis) report_.diagnosis = describe_failures(evidence);
    seen_ = evidence.all();
  }

  void sanitize() {
    if (sanitized_ == nullptr || report_.verdict == model::Verdict::extra_output) return;
    undefined_ = finding_on(failure_);
    if (!undefined_) return;
    (report_.diagnosis ? *report_.diagnosis : report_.diagnosis.emplace())
        .sentences.push_back(model::message("undefined-behaviour", undefined_->text));
  }

  void locate() {
    if (!probes_) return;
    Locating locating{*probes_, options_.reveals_the_edit, undefined_};
    Trials trials(runners_, seen_, findings_.usual, counter(translatable("locating")), locate_by_);
    if (undefined_) {
      const std::span passing = trials.passing();
      locating.is_undefined_in_passes = std::ranges::any_of(
          passing.last(std::min(passing.size(), kPassesSanitized)), [&](const Tried& pass) {
            const std::optional<run::SanitizerFinding> finding = finding_on(pass);
            return finding && finding->line == undefined_->line;
          });
    }
    model::Diagnosis diagnosis = report_.diagnosis.value_or(model::Diagnosis());
    if (auto lack = locate_fault(trials, locating, diagnosis)) report_.warnings.push_back(*lack);
    if (!diagnosis.sentences.empty() || !diagnosis.lines.empty())
      report_.diagnosis = std::move(diagnosis);
  }

 private:
  OnRun counter(std::string_view stage) const { return run_counter(options_, report_, stage); }

  std::optional<run::SanitizerFinding> finding_on(const Tried& tried) const {
    counter(translatable("sanitizing"))();
    return sanitized_->finding_on(tried.tested, runners_.subject().limits.megabytes);
  }

  CaseRunners runners_;
  const Findings& findings_;
  const Tried& failure_;
  SanitizedBuild* sanitized_;
  const Options& options_;
  const Deadline& deadline_;
  Deadline locate_by_;
  model::Report& report_;
  std::vector<Tried> seen_;  ///< It starts with the counterexample.
  std::optional<Probes> probes_;
  std::optional<run::SanitizerFinding> undefined_;
};

}  // namespace

void diagnose(const Subject& subject, const Findings& findings, SanitizedBuild* sanitized,
              const Options& options, const Deadline& deadline, model::Report& report) {
  Diagnoser diagnoser(subject, findings, sanitized, options, deadline, report);
  for (const auto stage : {&Diagnoser::start_probes, &Diagnoser::match_or_describe,
                           &Diagnoser::sanitize, &Diagnoser::locate}) {
    try {
      (diagnoser.*stage)();
    } catch (const std::exception&) {
      if (deadline.cancelled()) return;
    }
  }
}

}  // namespace upsolve::check
