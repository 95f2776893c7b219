#include "check/search/search.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "check/parts/checker_trial.hpp"
#include "check/parts/reference_trials.hpp"
#include "check/search/observations.hpp"
#include "check/search/runner_pool.hpp"
#include "check/search/settler.hpp"
#include "support/translation.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kSampledInARow = 60;
constexpr std::size_t kMostSampled = 90;

class Search {
 public:
  Search(CaseRunner& runner, const Options& options, const Deadline& deadline,
         model::Report& report)
      : runner_(runner),
        subject_(runner.subject()),
        problem_(subject_.problem),
        options_(options),
        deadline_(deadline),
        report_(report),
        supply_(subject_, options),
        observations_(subject_),
        references_(problem_, deadline),
        settler_(runner, options, deadline, references_, observations_, findings_, report) {}

  Findings run() {
    problem_.oracle->restart();
    try {
      do {
        try_inputs();
      } while (!findings_.failure && supply_.make_up_for_unjudged(record_.judged));
      take_a_waiting_failure();
      if (!findings_.failure && with_extra_output_)
        findings_.failure = settler_.settle(*with_extra_output_);
      if (!findings_.failure) conclude_without_a_failure();
    } catch (const Interrupted&) {
      if (deadline_.cancelled()) throw;
      record_.rest = SearchRecord::Rest::never_reached;
      take_a_waiting_failure();
    }
    fill_in_record();
    fill_in_report();
    return std::move(findings_);
  }

 private:
  void try_inputs() {
    RunnerPool pool(subject_, options_.jobs, supply_, deadline_);
    const bool lists_tests = problem_.listing == model::Listing::each_test;
    while (!findings_.failure || lists_tests) {
      std::optional<Tried> next = next_of(pool);
      if (!next) break;
      report_.runs += next->attempt.runs;
      // A remembered input may be a test too.
      if (lists_tests &&
          std::ranges::count(report_.tests, next->tested.test, &model::TestResult::name) > 0)
        continue;
      ++report_.inputs;
      if (next->tested.test.empty()) ++record_.new_inputs;
      options_.on_progress({translatable("searching"), report_.inputs, report_.runs});
      observations_.note_input(next->tested);
      references_.note_answer(next->tested);
      if (findings_.failure || consider(*next)) count_if_judged(*next);
      if (lists_tests) list_test(*next);
      if (problem_.listing == model::Listing::the_run && !findings_.failure &&
          !with_extra_output_ && !in_doubt_) {
        report_.run = counterexample(subject_, *next, model::Verdict::passed);
      }
      if (!findings_.failure) references_.stop_if_failed();
    }
  }

  /// A part that breaks on a later test does not undo a failure.
  std::optional<Tried> next_of(RunnerPool& pool) const {
    try {
      return pool.next();
    } catch (const std::runtime_error&) {
      if (!findings_.failure) throw;
      return std::nullopt;
    }
  }

  void count_if_judged(const Tried& tried) {
    if (!tried.attempt.judged) return;
    ++record_.judged;
    if (tried.tested.test.empty()) ++record_.new_judged;
  }

  void list_test(const Tried& tried) {
    const bool is_the_failure =
        findings_.failure && findings_.failure->tested.test == tried.tested.test;
    const Attempt& attempt = is_the_failure ? findings_.failure->attempt : tried.attempt;
    model::TestResult& listed = report_.tests.emplace_back(
        model::TestResult{tried.tested.test, {}, attempt.judged, attempt.outcome.cpu_seconds});
    if (attempt.suspected) return;
    listed.verdict = is_doubtful(problem_, tried.tested, attempt)
                         ? model::Verdict::inconclusive
                         : attempt.verdict_given(findings_.usual);
  }

  void run_again(Tried& tried) {
    tried.attempt = runner_.fresh(tried.tested, subject_.seconds_allowed(), deadline_);
    ++report_.runs;
  }

  /// Whether it is the first extra output, or one that narrows down where the answer stands.
  bool is_new_extra_output(const Attempt& attempt) const {
    return attempt.verdict == model::Verdict::extra_output &&
           (!with_extra_output_ || (findings_.usual & attempt.sides) != findings_.usual);
  }

  /// Under an `assume`, a failure waits while the search looks for a more telling one: on a given
  /// test, which a remembered input runs ahead of, or on an input that is like the samples.
  std::optional<Tried>* place_to_wait(const Case& tested) {
    if (!rests_on_an_assume(problem_, tested)) return nullptr;
    if (!is_like_the_samples(problem_, tested, deadline_)) return &unlikely_failure_;
    return tested.origin == model::Origin::remembered ? &remembered_failure_ : nullptr;
  }

  void take_a_waiting_failure() {
    if (!findings_.failure)
      findings_.failure = remembered_failure_ ? remembered_failure_ : unlikely_failure_;
  }

  /// Returns false for a case that has to be left out, since its failure proves nothing.
  bool consider(Tried& tried) {
    const Attempt& attempt = tried.attempt;
    if (attempt.suspected) {
      if (subject_.suspects_endless_loops) findings_.failure = settler_.settle(tried);
      if (findings_.failure) return true;
      subject_.suspects_endless_loops = false;
      run_again(tried);
    }
    if (is_doubtful(problem_, tried.tested, attempt)) {
      if (!in_doubt_ && problem_.oracle->vouches_for(tried.tested.input, deadline_))
        in_doubt_ = tried;
      return in_doubt_.has_value();
    }
    if (attempt.outcome.warm && is_new_extra_output(attempt)) run_again(tried);
    if (attempt.failed(findings_.usual)) {
      if (std::optional<Tried>* held = place_to_wait(tried.tested)) {
        if (!*held) *held = settler_.settle(tried);
        findings_.shrinking.clear();
        return false;
      }
      findings_.failure = settler_.settle(tried);
      return findings_.failure.has_value();
    }
    if (is_new_extra_output(attempt)) {
      findings_.usual = findings_.usual & attempt.sides;
      with_extra_output_ = tried;
    }
    note_pass(tried);
    return true;
  }

  void note_pass(const Tried& tried) {
    const Attempt& attempt = tried.attempt;
    if (tried.tested.origin == model::Origin::remembered &&
        attempt.verdict == model::Verdict::passed &&
        (attempt.judged || !problem_.oracle->answers_new_inputs())) {
      remembered_passed_.insert(tried.tested.input.hash());
    }
    observations_.note_doubts(attempt);
    if (!attempt.outcome.warm) observations_.note_time(tried);
    if (attempt.outcome.output.size() >= kMostKeptBytes) return;
    observations_.note_pass(tried);
    const std::size_t sampled = findings_.sample.size();
    if (sampled < kSampledInARow || (sampled < kMostSampled && report_.inputs % 25 == 0))
      findings_.sample.push_back(tried);
  }

  /// Tries the parts on which a pass would rest, and settles what spoke against the program.
  void conclude_without_a_failure() {
    using model::message;
    problem_.inputs->require_sound_helpers(deadline_);
    problem_.oracle->require_an_answer();
    if (report_.inputs == 0) {
      const std::string cause = supply_.rejection();
      throw model::ProblemError(cause.empty() ? message("no-input-in-time")
                                              : message("no-legal-input", cause));
    }
    references_.require_to_give_answers();
    require_a_strict_checker(*problem_.checker, findings_.sample, deadline_);
    if (in_doubt_) findings_.doubtful = settler_.settle(*in_doubt_);
    findings_.slow_run = confirmed_slow_run();
    findings_.extremes = observations_.extremes();
    record_.rest = rest_of_the_inputs();
    record_.lacks_the_largest = supply_.lacks_the_largest();
  }

  /// With the lesser time of two fresh runs.
  std::optional<Tried> confirmed_slow_run() {
    for (const Tried& first : observations_.slow_runs()) {
      if (!is_legal(problem_, first.tested, deadline_) ||
          !problem_.oracle->vouches_for(first.tested.input, deadline_))
        continue;
      Tried second = first;
      run_again(second);
      const double seconds = second.attempt.outcome.cpu_seconds;
      if (seconds > subject_.limits.seconds)
        return seconds < first.attempt.outcome.cpu_seconds ? second : first;
    }
    return std::nullopt;
  }

  SearchRecord::Rest rest_of_the_inputs() const {
    using enum SearchRecord::Rest;
    if (problem_.has_only_tests) return only_tests;
    if (supply_.has_given_every_input()) return nothing;
    if (!supply_.has_run_dry()) return more;
    // A validator may accept no edit of the tests.
    return record_.new_inputs == 0 && supply_.rejection().empty() ? only_tests : unknown;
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

  void fill_in_record() {
    if (findings_.failure)
      record_.failure = findings_.failure->attempt.verdict_given(findings_.usual);
    if (findings_.doubtful) {
      record_.scores_partly = findings_.doubtful->attempt.partial;
      record_.differs_without_a_checker = !record_.scores_partly;
    }
    const model::JudgeLimits& limits = problem_.description.limits;
    if (const std::optional<Tried>& slow = findings_.slow_run) {
      const double seconds = slow->attempt.outcome.cpu_seconds;
      if (limits.time_is_stated && !limits.assumed) {
        record_.slow_run = {seconds, subject_.limits.seconds,
                            model::mention_input(slow->tested.input.text())};
      } else {
        report_.warnings.push_back(model::message("over-the-assumed-limit", seconds,
                                                  slow->tested.input.size().values,
                                                  subject_.limits.seconds));
        findings_.slow_run.reset();
      }
    }
    record_.references = problem_.oracle->agreement();
    record_.missing_bound = problem_.assumptions.missing_bound;
    record_.lacks_a_format = problem_.lacks_a_format;
    record_.inputs = report_.inputs;
    record_.inputs_asked_for = options_.inputs;
    record_.has_a_reference = problem_.oracle->answers_new_inputs();
  }

  void fill_in_report() {
    std::ranges::sort(report_.tests, {}, [](const model::TestResult& test) {
      return std::pair(test.name.size(), std::string_view(test.name));
    });
    report_.judged = record_.judged;
    report_.parts = problem_.parts;
    report_.earlier_failure_fixed = has_fixed_its_failures();
    if (problem_.inputs->facts().wants_draw_summary) report_.drawn = observations_.draw_summary();
    for (model::Message& warning : observations_.warnings())
      report_.warnings.push_back(std::move(warning));
    if (references_.finding())
      report_.warnings.push_back(
          model::message("such-inputs-were-left-out", *references_.finding()));
  }

  CaseRunner& runner_;
  const Subject& subject_;
  const Problem& problem_;
  const Options& options_;
  const Deadline& deadline_;
  model::Report& report_;
  Supply supply_;
  Observations observations_;
  ReferenceTrials references_;
  std::unordered_set<std::uint64_t> remembered_passed_;
  std::optional<Tried> with_extra_output_;
  std::optional<Tried> in_doubt_;
  std::optional<Tried> remembered_failure_;
  std::optional<Tried> unlikely_failure_;
  Findings findings_;
  SearchRecord& record_ = findings_.record;
  Settler settler_;
};

}  // namespace

Findings search(CaseRunner& runner, const Options& options, const Deadline& deadline,
                model::Report& report) {
  return Search(runner, options, deadline, report).run();
}

OnRun run_counter(const Options& options, model::Report& report, std::string_view stage) {
  return [&options, &report, stage] { options.on_progress({stage, report.inputs, ++report.runs}); };
}

}  // namespace upsolve::check
