#include "diagnosis/diagnose.hpp"

#include "check/refutation.hpp"
#include "diagnosis/instrument/branch_guide.hpp"
#include "diagnosis/locate/locate_fault.hpp"
#include "diagnosis/mistakes/describe_failures.hpp"
#include "diagnosis/mistakes/match_mistakes.hpp"
#include "run/warm/warm_compiler.hpp"
#include "support/stopwatch.hpp"
#include "support/translation.hpp"

namespace upsolve::diagnosis {
namespace {

constexpr double kShareOfTheTimeForDescribing = 0.15;
constexpr double kMostSecondsOfDescribing = 6;
constexpr std::size_t kPassesSanitized = 6;

/// Makes the instrumented build in the background, and gives it up when it is no longer needed.
class EarlyBuild {
 public:
  EarlyBuild(const run::Program& program, const Deadline& deadline)
      : built_(std::async(
            std::launch::async, [program, by = deadline.cancelled_by(stop_.get_token())] {
              auto made =
                  Instrumenter::start(program, by, std::make_shared<run::WarmCompiler>(program));
              if (made) made->first_build();
              return made;
            })) {}
  ~EarlyBuild() { stop_.request_stop(); }

  /// Null for a program that cannot be instrumented, and if the deadline passes first.
  Instrumenter* wait(const Deadline& deadline) const {
    while (built_.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready) {
      if (deadline.passed()) return nullptr;
    }
    return built_.get().get();
  }

 private:
  std::stop_source stop_;
  std::shared_future<std::unique_ptr<Instrumenter>> built_;
};

/// The stages of one diagnosis. Each leaves what it has found in the report.
class Diagnoser {
 public:
  Diagnoser(const check::Refutation& given, const EarlyBuild* build, model::Report& report)
      : given_(given),
        build_(build),
        report_(report),
        evidence_(given.subject, given.findings, given.options.jobs),
        failure_(evidence_.counterexample()),
        cannot_compare_(given.subject.problem.lacks_its_checker &&
                        model::rejects_the_output(failure_.attempt.verdict)),
        locates_(!failure_.attempt.deadlocked && build != nullptr),
        locate_by_(given.deadline.within(given.options.seconds_to_locate)) {}

  void match_or_describe() {
    if (failure_.attempt.deadlocked || !model::is_a_fault_of_logic(report_.verdict) ||
        given_.findings.shrinking.empty() || cannot_compare_)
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
    if (!undefined_ || report_.verdict == model::Verdict::inconclusive) return;
    (report_.diagnosis ? *report_.diagnosis : report_.diagnosis.emplace())
        .sentences.push_back(model::message("undefined-behaviour", undefined_->text));
  }

  void locate() {
    if (!locates_) return;
    evidence_.start_stage(counter(translatable("locating")), locate_by_);
    Locating locating{.reveals_the_edit = given_.options.reveals_the_edit,
                      .undefined = undefined_,
                      .identity = given_.options.identity,
                      .knows_only_one_failure = cannot_compare_};
    if (const Evidence::Runs passing = evidence_.passing(); undefined_ && !passing.empty()) {
      locating.is_undefined_only_in_failures = std::ranges::none_of(
          std::span(passing).last(std::min(passing.size(), kPassesSanitized)),
          [&](const Tried* pass) {
            const std::optional<run::SanitizerFinding> finding = finding_on(*pass);
            return finding && finding->line == undefined_->line;
          });
    }
    locating.instrumenter = build_->wait(locate_by_);
    model::Diagnosis found = report_.diagnosis.value_or(model::Diagnosis());
    if (auto lack = locate_fault(evidence_, locating, found)) report_.warnings.push_back(*lack);
    if (report_.verdict == model::Verdict::inconclusive) {
      // The input may be illegal, and then the program has made no mistake.
      found.mistake.reset();
      found.sentences.clear();
      if (found.grounds) found.grounds = model::message("if-the-input-is-legal", *found.grounds);
    }
    if (!found.sentences.empty() || !found.lines.empty() || found.nearest_right)
      report_.diagnosis = std::move(found);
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
  const EarlyBuild* build_;  ///< Null where no line is sought.
  model::Report& report_;
  Evidence evidence_;
  const Tried& failure_;
  /// Many answers are right and there is no checker, so on other inputs a difference may be no
  /// fault.
  bool cannot_compare_;
  bool locates_;
  Deadline locate_by_;
  std::optional<run::SanitizerFinding> undefined_;
};

check::Diagnose prepare_diagnosis(const check::Subject& subject, const check::Options& options,
                                  const Deadline& deadline) {
  const auto build = options.seconds_to_locate > 0
                         ? std::make_shared<EarlyBuild>(subject.program, deadline)
                         : nullptr;
  return [build](const check::Refutation& refutation, model::Report& report) {
    const Stopwatch watch;
    Diagnoser diagnoser(refutation, build.get(), report);
    for (const auto stage :
         {&Diagnoser::match_or_describe, &Diagnoser::sanitize, &Diagnoser::locate}) {
      try {
        (diagnoser.*stage)();
      } catch (const std::exception&) {
        if (refutation.deadline.cancelled()) return;
      }
    }
    if (report.diagnosis) report.diagnosis->seconds = watch.seconds();
  };
}

}  // namespace

check::Options with_diagnosis(check::Options options) {
  options.make_guide = instrumented_guide;
  options.prepare_diagnosis = prepare_diagnosis;
  return options;
}

}  // namespace upsolve::diagnosis
