#include "diagnosis/diagnose.hpp"

#include "check/refutation.hpp"
#include "diagnosis/instrument/branch_guide.hpp"
#include "diagnosis/locate/locate_fault.hpp"
#include "diagnosis/mistakes/describe_failures.hpp"
#include "diagnosis/mistakes/match_mistakes.hpp"
#include "support/translation.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr double kShareOfTheTimeForDescribing = 0.15;
constexpr double kMostSecondsOfDescribing = 6;
constexpr std::size_t kPassesSanitized = 6;
constexpr std::size_t kMostBytesOfAClue = 1000;

std::optional<Clues> clues_in(const Tried& failure) {
  if (is_too_heavy_for_mutants(failure)) return std::nullopt;
  const Case& tested = failure.tested;
  return Clues{tested.input.text().substr(0, kMostBytesOfAClue),
               tested.answer ? tested.answer->text.substr(0, kMostBytesOfAClue) : "",
               failure.attempt.outcome.output.substr(0, kMostBytesOfAClue)};
}

/// The stages of one diagnosis. Each leaves what it has found in the report.
class Diagnoser {
 public:
  Diagnoser(const check::Refutation& given, model::Report& report)
      : given_(given),
        report_(report),
        evidence_(given.subject, given.findings, given.options.jobs),
        failure_(evidence_.counterexample()),
        locates_(!failure_.attempt.deadlocked && given.options.seconds_to_locate > 0),
        locate_by_(given.deadline.within(given.options.seconds_to_locate)) {}

  /// The instrumented build is slow, so it goes on during the other stages.
  void start_instrumenting() {
    if (locates_)
      instrumenter_ = Instrumenter::start(given_.subject.program, clues_in(failure_), locate_by_);
  }

  void match_or_describe() {
    if (failure_.attempt.deadlocked || !model::is_a_fault_of_logic(report_.verdict) ||
        given_.findings.shrinking.empty())
      return;
    // A listed mistake says more than any edit, so matching need not leave time for locating.
    double seconds = kMostSecondsOfDescribing;
    if (locates_ && evidence_.problem().mistakes.empty())
      seconds = std::min(seconds, kShareOfTheTimeForDescribing * given_.options.seconds_to_locate);
    evidence_.start_stage(counter(translatable("diagnosing")), given_.deadline.within(seconds));
    ProbeSupply supply(evidence_);
    report_.diagnosis = match_mistakes(evidence_, supply);
    if (!report_.diagnosis) report_.diagnosis = describe_failures(evidence_, supply);
  }

  void sanitize() {
    if (given_.sanitized == nullptr || report_.verdict == model::Verdict::extra_output) return;
    undefined_ = finding_on(failure_);
    if (!undefined_) return;
    (report_.diagnosis ? *report_.diagnosis : report_.diagnosis.emplace())
        .sentences.push_back(model::message("undefined-behaviour", undefined_->text));
  }

  void locate() {
    if (!locates_) return;
    evidence_.start_stage(counter(translatable("locating")), locate_by_);
    Locating locating{instrumenter_.get(), given_.options.reveals_the_edit, undefined_};
    if (undefined_) {
      const Evidence::Runs passing = evidence_.passing();
      locating.is_undefined_in_passes = std::ranges::any_of(
          std::span(passing).last(std::min(passing.size(), kPassesSanitized)),
          [&](const Tried* pass) {
            const std::optional<run::SanitizerFinding> finding = finding_on(*pass);
            return finding && finding->line == undefined_->line;
          });
    }
    model::Diagnosis found = report_.diagnosis.value_or(model::Diagnosis());
    if (auto lack = locate_fault(evidence_, locating, found)) report_.warnings.push_back(*lack);
    if (!found.sentences.empty() || !found.lines.empty()) report_.diagnosis = std::move(found);
  }

 private:
  check::OnRun counter(std::string_view stage) const {
    return run_counter(given_.options, report_, stage);
  }

  std::optional<run::SanitizerFinding> finding_on(const Tried& tried) const {
    counter(translatable("sanitizing"))();
    return given_.sanitized->finding_on(tried.tested, given_.subject.limits.megabytes);
  }

  const check::Refutation& given_;
  model::Report& report_;
  Evidence evidence_;
  const Tried& failure_;
  bool locates_;
  Deadline locate_by_;
  std::unique_ptr<Instrumenter> instrumenter_;
  std::optional<run::SanitizerFinding> undefined_;
};

void diagnose(const check::Refutation& refutation, model::Report& report) {
  Diagnoser diagnoser(refutation, report);
  for (const auto stage : {&Diagnoser::start_instrumenting, &Diagnoser::match_or_describe,
                           &Diagnoser::sanitize, &Diagnoser::locate}) {
    try {
      (diagnoser.*stage)();
    } catch (const std::exception&) {
      if (refutation.deadline.cancelled()) return;
    }
  }
}

}  // namespace

check::Options with_diagnosis(check::Options options) {
  options.make_guide = instrumented_guide;
  options.diagnose = diagnose;
  return options;
}

}  // namespace upsolve::diagnosis
