#include "check/search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "check/assistant.hpp"
#include "check/census.hpp"
#include "check/series.hpp"
#include "format/read.hpp"
#include "format/write.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kSampledInARow = 60;
constexpr std::size_t kMostSampled = 90;
constexpr std::size_t kMostKeptOfShrinking = 4'000'000;  // Values and bytes.

class Search {
 public:
  Search(const Subject& subject, Judge& judge, const Options& options, model::Report& report)
      : subject_(subject),
        judge_(judge),
        options_(options),
        report_(report),
        series_(subject.problem, options.seed),
        on_run_(run_counter(options, report, "shrinking")) {
    if (subject.problem.reference) subject.problem.reference->restart();
    for (const Earlier& earlier : options.earlier) recall(earlier);
    for (const model::GivenTest& test : subject.problem.tests) {
      Case& given = recalled_.emplace_back(case_of(subject.problem, test.input));
      given.timed = true;
      given.test = test.name;
      // A built-in problem's own answer is exact, and a file's may not be.
      if (!given.answered && test.answer) given.expected = *test.answer;
      given.answered |= test.answer.has_value();
    }
  }

  Findings run() {
    const std::size_t own_failures = unfixed_.size();
    {
      Crew crew(subject_, options_.jobs, [this] { return supply(); });
      while (!findings_.failure) {
        std::optional<Tried> next = crew.next();
        if (!next) break;
        ++report_.inputs;
        report_.runs += next->attempt.runs;
        options_.on_progress({"searching", report_.inputs, report_.runs});
        if (is_counted()) census_.add(subject_.problem.format, next->tested);
        consider(*next);
      }
    }
    if (!findings_.failure && with_extra_output_) settle(*with_extra_output_);
    report_.earlier_failure_fixed = own_failures > 0 && unfixed_.empty();
    conclude();
    return std::move(findings_);
  }

 private:
  bool is_counted() const { return subject_.problem.is_users() || subject_.problem.unnarrowed; }

  void recall(const Earlier& earlier) {
    try {
      auto known = solved(subject_.problem, format::read(subject_.problem.format, earlier.input));
      if (!known) return;
      if (earlier.own) unfixed_.insert(known->input.hash());
      recalled_.push_back(std::move(*known));
    } catch (const format::InputError&) {
      // The user may have edited the file, or the format.
    }
  }

  std::optional<Case> supply() {
    const bool late = options_.budget && supplied_ > 0 && supplied_ >= std::ssize(recalled_) &&
                      watch_.seconds() >= *options_.budget;
    if (late || supplied_ == options_.inputs) return std::nullopt;
    const std::size_t number = supplied_++;
    if (number >= recalled_.size()) return series_.next();
    consult(subject_.problem, recalled_[number], model::Reference::Effort::insist);
    return recalled_[number];
  }

  void consider(Tried& tried) {
    Attempt& attempt = tried.attempt;
    const auto changes_verdict = [&] {
      return attempt.verdict == model::Verdict::extra_output &&
             (!with_extra_output_ || (findings_.usual & attempt.sides) != findings_.usual);
    };
    if (attempt.outcome.warm && changes_verdict()) {
      attempt = judge_.fresh(tried.tested);
      ++report_.runs;
    }
    if (attempt.failed(findings_.usual)) return settle(tried);
    if (changes_verdict()) {
      findings_.usual = findings_.usual & attempt.sides;
      with_extra_output_ = tried;
    }
    if (attempt.verdict == model::Verdict::passed) unfixed_.erase(tried.tested.input.hash());
    if (!attempt.outcome.warm) note_time(tried);
    const std::size_t sampled = findings_.sample.size();
    if (sampled < kSampledInARow || (sampled < kMostSampled && report_.inputs % 25 == 0)) {
      findings_.sample.push_back(std::move(tried));
    }
  }

  void settle(const Tried& found) {
    std::size_t kept = 0;
    const Observer observe = [&](const Case& tested, const Attempt& attempt) {
      on_run_();
      kept += tested.input.value_count() + attempt.outcome.output.size() +
              attempt.outcome.errors.size();
      if (kept < kMostKeptOfShrinking) findings_.shrinking.push_back({tested, attempt});
    };
    findings_.failure = reduce(subject_, judge_, found, findings_.usual, observe);
    if (findings_.failure) {
      if (!found.tested.test.empty()) note_test(found.tested);
      return findings_.shrinking.push_back(found);
    }
    findings_.shrinking.clear();
    // One slow run may be the machine's fault, but one wrong answer is the program's.
    if (found.attempt.verdict == model::Verdict::time_limit) return note_time(found);
    if (Case again = found.tested; subject_.problem.reference && again.answered) {
      consult(subject_.problem, again, model::Reference::Effort::confirm);
      if (again.expected != found.tested.expected && !subject_.problem.checker) {
        throw UserError("the reference gave two different answers for " +
                        describe_input(format::write(subject_.problem.format, again.input)));
      }
    }
    findings_.failure = found;
    report_.warnings.emplace_back(
        "the failure did not repeat on the same input: look for uninitialised memory, randomness "
        "or the clock");
  }

  void note_test(const Case& given) {
    const bool shrunk = findings_.failure->tested.input != given.input;
    const bool could_have = !subject_.problem.is_users() || subject_.problem.reference ||
                            findings_.failure->attempt.verdict > model::Verdict::extra_output;
    report_.warnings.push_back(fmt::format("it fails the test {}{}", given.test,
                                           shrunk ? ", from which the counterexample was shrunk"
                                           : could_have
                                               ? ""
                                               : "; with a --reference, that could be shrunk"));
  }

  void note_time(const Tried& tried) {
    if (tried.attempt.outcome.cpu_seconds <= slowest_seconds_) return;
    slowest_seconds_ = tried.attempt.outcome.cpu_seconds;
    slowest_values_ = static_cast<std::int64_t>(tried.tested.input.value_count());
  }

  void conclude() {
    const model::Problem& problem = subject_.problem;
    if (report_.inputs == 0)
      throw UserError("found no input that meets the format and its guarantees: " +
                      series_.last_rejection());
    if (is_counted()) report_.drawn = census_.summary();
    if (problem.reference) {
      for (std::string& shortfall : problem.reference->shortfalls())
        report_.warnings.push_back(std::move(shortfall));
    } else if (problem.is_users() && !problem.checker && !findings_.failure) {
      report_.warnings.emplace_back(
          "without a --reference, the search looks for crashes and slowness alone");
    }
    report_.verdict = model::Verdict::passed;
    if (const std::optional<Tried>& failure = findings_.failure) {
      report_.verdict = failure->attempt.verdict_given(findings_.usual);
      report_.counterexample = counterexample(subject_, failure->tested, failure->attempt);
    }
    if (slowest_seconds_ > subject_.limits.seconds &&
        report_.verdict != model::Verdict::time_limit) {
      report_.warnings.push_back(fmt::format(
          "it took {:.2f} s on an input of {}; the {}time limit is {:g} s, though the judge may be "
          "faster than this machine",
          slowest_seconds_, counted(slowest_values_, "value"),
          subject_.problem.limits.assumed ? "assumed " : "", subject_.limits.seconds));
    }
  }

  const Subject& subject_;
  Judge& judge_;
  const Options& options_;
  model::Report& report_;
  Stopwatch watch_;
  Series series_;
  OnRun on_run_;
  std::vector<Case> recalled_;
  std::unordered_set<std::uint64_t> unfixed_;  ///< This program's earlier failures, by hash.
  std::int64_t supplied_ = 0;
  std::optional<Tried> with_extra_output_;
  double slowest_seconds_ = 0;
  std::int64_t slowest_values_ = 0;
  Census census_;
  Findings findings_;
};

}  // namespace

Findings search(const Subject& subject, Judge& judge, const Options& options,
                model::Report& report) {
  return Search(subject, judge, options, report).run();
}

OnRun run_counter(const Options& options, model::Report& report, std::string_view stage) {
  return [&options, &report, stage] { options.on_progress({stage, report.inputs, ++report.runs}); };
}

}  // namespace upsolve::check
