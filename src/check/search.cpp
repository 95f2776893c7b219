#include "check/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "check/assistant.hpp"
#include "check/census.hpp"
#include "format/read/write.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kSampledInARow = 60;
constexpr std::size_t kMostSampled = 90;
constexpr std::size_t kMostKeptOfShrinking = 4'000'000;  // Values and bytes.

class Search {
 public:
  Search(const Subject& subject, Judge& judge, const Options& options, Deadline deadline,
         model::Report& report)
      : subject_(subject),
        judge_(judge),
        options_(options),
        deadline_(std::move(deadline)),
        report_(report),
        supply_(subject.problem, options),
        on_run_(run_counter(options, report, "shrinking")),
        unfixed_(supply_.own_failures()) {
    if (subject.problem.reference) subject.problem.reference->restart();
  }

  Findings run() {
    try {
      Crew crew(subject_, options_.jobs, supply_, deadline_);
      while (!findings_.failure) {
        std::optional<Tried> next = crew.next();
        if (!next) break;
        ++report_.inputs;
        report_.runs += next->attempt.runs;
        options_.on_progress({"searching", report_.inputs, report_.runs});
        if (is_counted()) census_.add(subject_.problem.format, next->tested);
        consider(*next);
      }
    } catch (const Interrupted&) {
      throw UserError(
          "the check ran out of time in the middle of a run, so there is no verdict; try again "
          "when the machine is less busy, or with a larger --budget");
    }
    if (!findings_.failure && with_extra_output_) settle(*with_extra_output_);
    conclude();
    return std::move(findings_);
  }

 private:
  bool is_counted() const { return subject_.problem.is_users() || subject_.problem.unnarrowed; }

  void run_again(Tried& tried) {
    tried.attempt = judge_.fresh(tried.tested, subject_.seconds_allowed(), deadline_);
    ++report_.runs;
  }

  void consider(Tried& tried) {
    Attempt& attempt = tried.attempt;
    if (attempt.suspected) {
      if (subject_.suspects_endless_loops) settle(tried);
      if (findings_.failure) return;
      subject_.suspects_endless_loops = false;
      run_again(tried);
    }
    const auto changes_verdict = [&] {
      return attempt.verdict == model::Verdict::extra_output &&
             (!with_extra_output_ || (findings_.usual & attempt.sides) != findings_.usual);
    };
    if (attempt.outcome.warm && changes_verdict()) run_again(tried);
    if (attempt.judged) ++judged_;
    if (attempt.failed(findings_.usual)) return settle(tried);
    if (changes_verdict()) {
      findings_.usual = findings_.usual & attempt.sides;
      with_extra_output_ = tried;
    }
    if (attempt.verdict == model::Verdict::passed) note_pass(tried);
    if (!attempt.outcome.warm) note_time(tried);
    const std::size_t sampled = findings_.sample.size();
    const bool wanted =
        sampled < kSampledInARow || (sampled < kMostSampled && report_.inputs % 25 == 0);
    if (wanted && attempt.outcome.output.size() < kMostKeptOfShrinking)
      findings_.sample.push_back(std::move(tried));
  }

  void note_pass(const Tried& tried) {
    const Attempt& attempt = tried.attempt;
    if (attempt.judged || !subject_.problem.reference) unfixed_.erase(tried.tested.input.hash());
    const auto input = [&] { return format::write(subject_.problem.format, tried.tested.input); };
    if (attempt.other_layout && !std::exchange(warned_of_layout_, true)) {
      report_.warnings.push_back(
          model::message("other-layout", model::mention_input(input()), *attempt.other_layout));
    }
    if (attempt.other_integers && !std::exchange(warned_of_integers_, true)) {
      report_.warnings.push_back(
          model::message("other-integer", *attempt.other_integers, model::mention_input(input())));
    }
    if (attempt.outcome.ending == run::Ending::too_much_output &&
        !std::exchange(warned_of_output_, true)) {
      report_.warnings.push_back(model::verbatim(
          fmt::format("it was stopped after {} MB of output on {}, which has no answer to compare",
                      subject_.limits.output_bytes >> 20, describe_input(input()))));
    }
  }

  void settle(const Tried& found) {
    origin_ = !found.tested.test.empty() ? model::Origin::test
              : found.tested.generated   ? model::Origin::generator
                                         : model::Origin::format;
    std::size_t kept = 0;
    const Observer observe = [&](const Case& tested, const Attempt& attempt) {
      on_run_();
      kept += tested.input.value_count() + attempt.outcome.output.size() +
              attempt.outcome.errors.size();
      if (kept < kMostKeptOfShrinking) findings_.shrinking.push_back({tested, attempt});
    };
    const double shrinking_seconds = std::clamp(3 * options_.budget.value_or(10), 10.0, 30.0);
    try {
      findings_.failure =
          reduce(subject_, judge_, found, findings_.usual, observe, deadline_, shrinking_seconds);
    } catch (const Interrupted&) {
      if (found.attempt.suspected) throw;
      findings_.failure = found;  // A fresh process has shown it.
    }
    if (findings_.failure) {
      if (!found.tested.test.empty()) note_test(found.tested);
      return findings_.shrinking.push_back(found);
    }
    findings_.shrinking.clear();
    if (found.attempt.suspected) return;
    // One slow run may be the machine's fault, but one wrong answer is the program's.
    if (found.attempt.verdict == model::Verdict::time_limit) return note_time(found);
    if (Case again = found.tested; subject_.problem.reference && again.answered) {
      consult(subject_.problem, again, model::Reference::Effort::confirm, deadline_);
      if (again.expected != found.tested.expected && !subject_.problem.checker) {
        throw UserError("the reference gave two different answers for " +
                        describe_input(format::write(subject_.problem.format, again.input)));
      }
    }
    findings_.failure = found;
    report_.warnings.push_back(model::verbatim(
        "the failure did not repeat on the same input: look for uninitialised memory, randomness "
        "or the clock"));
  }

  void note_test(const Case& given) {
    const bool shrunk = findings_.failure->tested.input != given.input;
    const bool could_have = !subject_.problem.is_users() || subject_.problem.reference ||
                            !rejects_the_output(findings_.failure->attempt.verdict);
    report_.warnings.push_back(
        model::verbatim(fmt::format("it fails the test {}{}", given.test,
                                    shrunk       ? ", from which the counterexample was shrunk"
                                    : could_have ? ""
                                                 : "; with a --reference, that could be shrunk")));
  }

  void note_time(const Tried& tried) {
    if (tried.attempt.outcome.cpu_seconds <= slowest_seconds_) return;
    slowest_seconds_ = tried.attempt.outcome.cpu_seconds;
    slowest_values_ = static_cast<std::int64_t>(tried.tested.input.value_count());
  }

  /// "passed" must mean that outputs were judged, wherever the problem has a means to judge them.
  void require_a_verdict() const {
    const model::Problem& problem = subject_.problem;
    if (report_.inputs == 0 && problem.reference) problem.reference->require_an_answer();
    if (report_.inputs == 0) {
      const std::string cause = supply_.last_rejection();
      throw UserError("found no input that meets the format and its guarantees" +
                      (cause.empty() ? " within the budget" : ": " + cause));
    }
    if (findings_.failure) return;
    if (problem.reference) problem.reference->require_an_answer();
    if (judged_ == 0 && (problem.reference || problem.checker)) {
      throw UserError(problem.reference
                          ? "the reference has answered no input in time, so no output was judged"
                          : "no test has an answer for the checker; add them, or a --reference");
    }
  }

  void warn_of_the_problem() {
    const model::Problem& problem = subject_.problem;
    std::vector<model::Message>& warnings = report_.warnings;
    if (problem.reference) {
      for (const std::string& shortfall : problem.reference->shortfalls())
        warnings.push_back(model::verbatim(shortfall));
    } else if (problem.is_users() && !problem.checker && !findings_.failure) {
      warnings.push_back(model::verbatim(
          "without a --reference, the search looks for crashes and slowness alone"));
    }
    if (problem.generator) {
      if (auto warning = problem.generator->seed_warning())
        warnings.push_back(model::verbatim(*warning));
    }
    std::vector<std::string_view> unanswered;
    for (const model::GivenTest& test : problem.tests) {
      if (!test.answer && problem.is_users()) unanswered.push_back(test.name);
    }
    if (!unanswered.empty()) {
      warnings.push_back(model::verbatim(
          fmt::format("there is no .ans, .out or .a file for {}{}", fmt::join(unanswered, ", "),
                      problem.reference ? ", so the reference was asked" : "")));
    }
  }

  bool has_fixed_its_failures() const {
    const auto latest = std::ranges::find_if(options_.earlier, &Earlier::own);
    const auto& own = supply_.own_failures();
    return !own.empty() && unfixed_.empty() && latest->program_alone_changed &&
           !(findings_.failure && own.contains(findings_.failure->tested.input.hash()));
  }

  void conclude() {
    require_a_verdict();
    report_.judged = judged_;
    report_.earlier_failure_fixed = has_fixed_its_failures();
    if (is_counted()) report_.drawn = model::verbatim(census_.summary());
    warn_of_the_problem();
    report_.verdict = model::Verdict::passed;
    if (const std::optional<Tried>& failure = findings_.failure) {
      report_.verdict = failure->attempt.verdict_given(findings_.usual);
      report_.counterexample =
          counterexample(subject_, failure->tested, failure->attempt, report_.verdict);
      report_.counterexample->origin = origin_;
    }
    if (slowest_seconds_ > subject_.limits.seconds &&
        report_.verdict != model::Verdict::time_limit) {
      report_.warnings.push_back(model::verbatim(fmt::format(
          "it took {:.2f} s on an input of {}; the {}time limit is {:g} s, though the judge may be "
          "faster than this machine",
          slowest_seconds_, counted(slowest_values_, "value"),
          subject_.problem.limits.assumed ? "assumed " : "", subject_.limits.seconds)));
    }
  }

  const Subject& subject_;
  Judge& judge_;
  const Options& options_;
  Deadline deadline_;
  model::Report& report_;
  Supply supply_;
  OnRun on_run_;
  std::unordered_set<std::uint64_t> unfixed_;  ///< This program's earlier failures, by hash.
  std::int64_t judged_ = 0;
  bool warned_of_layout_ = false;
  bool warned_of_integers_ = false;
  bool warned_of_output_ = false;
  std::optional<Tried> with_extra_output_;
  double slowest_seconds_ = 0;
  std::int64_t slowest_values_ = 0;
  model::Origin origin_ = model::Origin::format;
  Census census_;
  Findings findings_;
};

}  // namespace

Findings search(const Subject& subject, Judge& judge, const Options& options,
                const Deadline& deadline, model::Report& report) {
  return Search(subject, judge, options, deadline, report).run();
}

OnRun run_counter(const Options& options, model::Report& report, std::string_view stage) {
  return [&options, &report, stage] { options.on_progress({stage, report.inputs, ++report.runs}); };
}

}  // namespace upsolve::check
