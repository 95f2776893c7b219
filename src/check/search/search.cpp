#include "check/search/search.hpp"

#include <algorithm>
#include <unordered_set>

#include "check/search/judge_pool.hpp"
#include "check/search/observations.hpp"
#include "check/shrink/shrink_failure.hpp"
#include "support/translation.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kSampledInARow = 60;
constexpr std::size_t kMostSampled = 90;
constexpr std::size_t kMostKeptBytes = 4'000'000;

std::size_t bytes_of(const Case& tested, const Attempt& attempt) {
  return tested.input.size().values + attempt.outcome.output.size() + attempt.outcome.errors.size();
}

class Search {
 public:
  Search(Judge& judge, const Options& options, const Deadline& deadline, model::Report& report)
      : judge_(judge),
        subject_(judge.subject()),
        problem_(subject_.problem),
        options_(options),
        deadline_(deadline),
        report_(report),
        supply_(subject_, options),
        observations_(subject_) {}

  Findings run() {
    problem_.oracle->restart();
    try {
      try_inputs();
      if (!findings_.failure && with_extra_output_) settle(*with_extra_output_);
    } catch (const Interrupted&) {
      if (deadline_.cancelled()) throw;
      throw model::ProblemError(model::message("out-of-time-in-a-run"));
    }
    require_a_verdict();
    fill_in_report();
    return std::move(findings_);
  }

 private:
  void try_inputs() {
    JudgePool pool(subject_, options_.jobs, supply_, deadline_);
    const bool lists_tests = problem_.listing == model::Listing::each_test;
    while (!findings_.failure || lists_tests) {
      std::optional<Tried> next = pool.next();
      if (!next) break;
      report_.runs += next->attempt.runs;
      // A remembered input may be a test too.
      if (lists_tests &&
          std::ranges::count(report_.tests, next->tested.test, &model::TestResult::name) > 0)
        continue;
      ++report_.inputs;
      options_.on_progress({translatable("searching"), report_.inputs, report_.runs});
      observations_.note_input(next->tested);
      if (findings_.failure) {
        judged_ += next->attempt.judged ? 1 : 0;
      } else {
        consider(*next);
      }
      if (lists_tests) list_test(*next);
      if (problem_.listing == model::Listing::the_run && !findings_.failure &&
          !with_extra_output_) {
        report_.run = counterexample(subject_, *next, model::Verdict::passed);
      }
    }
    std::ranges::sort(report_.tests, {}, [](const model::TestResult& test) {
      return std::pair(test.name.size(), std::string_view(test.name));
    });
  }

  void list_test(const Tried& tried) {
    const bool is_the_failure =
        findings_.failure && findings_.failure->tested.test == tried.tested.test;
    const Attempt& attempt = is_the_failure ? findings_.failure->attempt : tried.attempt;
    model::TestResult& listed = report_.tests.emplace_back(
        model::TestResult{tried.tested.test, {}, attempt.judged, attempt.outcome.cpu_seconds});
    if (!attempt.suspected) listed.verdict = attempt.verdict_given(findings_.usual);
  }

  void run_again(Tried& tried) {
    tried.attempt = judge_.fresh(tried.tested, subject_.seconds_allowed(), deadline_);
    ++report_.runs;
  }

  /// Whether it is the first extra output, or one that narrows down where the answer stands.
  bool is_new_extra_output(const Attempt& attempt) const {
    return attempt.verdict == model::Verdict::extra_output &&
           (!with_extra_output_ || (findings_.usual & attempt.sides) != findings_.usual);
  }

  void consider(Tried& tried) {
    const Attempt& attempt = tried.attempt;
    if (attempt.suspected) {
      if (subject_.suspects_endless_loops) settle(tried);
      if (findings_.failure) return;
      subject_.suspects_endless_loops = false;
      run_again(tried);
    }
    if (attempt.outcome.warm && is_new_extra_output(attempt)) run_again(tried);
    if (attempt.judged) ++judged_;
    if (attempt.failed(findings_.usual)) return settle(tried);
    if (is_new_extra_output(attempt)) {
      findings_.usual = findings_.usual & attempt.sides;
      with_extra_output_ = tried;
    }
    if (tried.tested.origin == model::Origin::remembered &&
        attempt.verdict == model::Verdict::passed &&
        (attempt.judged || !problem_.oracle->answers_new_inputs())) {
      remembered_passed_.insert(tried.tested.input.hash());
    }
    observations_.note_doubts(attempt);
    if (!attempt.outcome.warm) observations_.note_time(tried);
    const std::size_t sampled = findings_.sample.size();
    const bool wanted =
        sampled < kSampledInARow || (sampled < kMostSampled && report_.inputs % 25 == 0);
    if (wanted && attempt.outcome.output.size() < kMostKeptBytes) findings_.sample.push_back(tried);
  }

  /// Shrinks and confirms a failure. One of time is dropped if it does not repeat.
  void settle(const Tried& found) {
    if (!problem_.oracle->vouches_for(found.tested.input, deadline_)) {
      judged_ -= found.attempt.judged ? 1 : 0;
      return;
    }
    const OnRun on_run = run_counter(options_, report_, translatable("shrinking"));
    std::size_t kept = 0;
    const auto observe = [&](const Case& tested, const Attempt& attempt) {
      on_run();
      kept += bytes_of(tested, attempt);
      if (kept < kMostKeptBytes) findings_.shrinking.push_back({tested, attempt});
    };
    const double seconds = std::clamp(3 * options_.budget.value_or(10), 10.0, 30.0);
    try {
      findings_.failure =
          shrink_failure(judge_, found, {findings_.usual, seconds, deadline_, observe});
    } catch (const Interrupted&) {
      if (found.attempt.suspected || deadline_.cancelled()) throw;
      // A fresh process has shown it.
      if (is_legal(problem_, found.tested, Deadline(options_.stop))) findings_.failure = found;
    }
    if (findings_.failure) {
      findings_.failure->tested.origin = found.tested.origin;
      if (!found.tested.test.empty() && !found.tested.input.text().empty() &&
          problem_.listing == model::Listing::nothing)
        report_.warnings.push_back(failed_test(found.tested));
      return findings_.shrinking.push_back(found);
    }
    findings_.shrinking.clear();
    if (found.attempt.suspected || !is_legal(problem_, found.tested, deadline_)) return;
    // One slow run may be the machine's fault, but one wrong answer is the program's.
    if (found.attempt.verdict == model::Verdict::time_limit) return observations_.note_time(found);
    require_the_same_answer(found.tested);
    findings_.failure = found;
    report_.warnings.push_back(model::message("failure-did-not-repeat"));
  }

  void require_the_same_answer(const Case& tested) const {
    if (!tested.answer || !problem_.checker->needs_an_answer()) return;
    const auto again =
        problem_.oracle->answer(tested.input, model::Oracle::Effort::confirm, deadline_);
    if (again && again->text == tested.answer->text) return;
    throw model::ProblemError(
        model::message("reference-answers-differ", model::mention_input(tested.input.text())));
  }

  model::Message failed_test(const Case& given) const {
    if (findings_.failure->tested.input != given.input)
      return model::message("fails-test-shrunk", given.test);
    const bool lacked_answers = !problem_.parts && findings_.failure->attempt.judged &&
                                !problem_.oracle->answers_new_inputs();
    return lacked_answers ? model::message("fails-test-unshrunk", given.test)
                          : model::message("fails-test", given.test);
  }

  /// "passed" must mean that outputs were judged, wherever the problem has a means to judge them.
  void require_a_verdict() const {
    using model::message;
    if (findings_.failure) return;
    problem_.oracle->require_an_answer();
    if (report_.inputs == 0) {
      const std::string cause = supply_.rejection();
      throw model::ProblemError(cause.empty() ? message("no-input-in-time")
                                              : message("no-legal-input", cause));
    }
    if (judged_ > 0) return;
    if (problem_.oracle->answers_new_inputs())
      throw model::ProblemError(message("no-answer-in-time"));
    if (!problem_.checker->needs_an_answer())
      throw model::ProblemError(message("no-answer-for-the-checker"));
  }

  bool has_fixed_its_failures() const {
    const auto latest = std::ranges::find_if(options_.earlier, &Earlier::own);
    const auto is_fixed = [&](std::uint64_t hash) {
      return remembered_passed_.contains(hash) &&
             (!findings_.failure || findings_.failure->tested.input.hash() != hash);
    };
    return !supply_.own_failures().empty() && !supply_.skipped_own_failures() &&
           latest->program_alone_changed && std::ranges::all_of(supply_.own_failures(), is_fixed);
  }

  void fill_in_report() {
    report_.verdict = model::Verdict::passed;
    if (const std::optional<Tried>& failure = findings_.failure) {
      report_.verdict = failure->attempt.verdict_given(findings_.usual);
      report_.counterexample = counterexample(subject_, *failure, report_.verdict);
    }
    report_.judged = judged_;
    report_.tried_every_input =
        !findings_.failure && judged_ == report_.inputs && supply_.covers_every_input(judged_);
    report_.parts = problem_.parts;
    report_.earlier_failure_fixed = has_fixed_its_failures();
    if (problem_.inputs->wants_draw_summary()) report_.drawn = observations_.draw_summary();
    for (model::Message& warning : observations_.warnings(report_.verdict))
      report_.warnings.push_back(std::move(warning));
  }

  Judge& judge_;
  const Subject& subject_;
  const model::Problem& problem_;
  const Options& options_;
  const Deadline& deadline_;
  model::Report& report_;
  Supply supply_;
  Observations observations_;
  std::unordered_set<std::uint64_t> remembered_passed_;
  std::int64_t judged_ = 0;
  std::optional<Tried> with_extra_output_;
  Findings findings_;
};

}  // namespace

Findings search(Judge& judge, const Options& options, const Deadline& deadline,
                model::Report& report) {
  return Search(judge, options, deadline, report).run();
}

OnRun run_counter(const Options& options, model::Report& report, std::string_view stage) {
  return [&options, &report, stage] { options.on_progress({stage, report.inputs, ++report.runs}); };
}

}  // namespace upsolve::check
