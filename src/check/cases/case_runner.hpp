#pragma once

#include <algorithm>
#include <atomic>

#include "check/cases/case.hpp"
#include "run/runner.hpp"

namespace upsolve::check {

/// Inputs up to this size take any reasonable program no time, unless their values are huge.
constexpr std::size_t kMostValuesOfASmallInput = 200;

/// A built program, and what it is held to.
struct Subject {
  const Problem& problem;
  run::Program program;
  model::Limits limits;
  /// A long run on a small input is cut short as a likely endless loop, until one proves not to be.
  mutable std::atomic<bool> suspects_endless_loops = true;

  /// This machine is not the judge's, so only a run that is far over the limit fails.
  double seconds_allowed() const {
    const bool may_be_longer = problem.description.limits.assumed || problem.accepted_times;
    return limits.seconds * (may_be_longer ? 10 : 3);
  }
  /// Less margin will do for an input that was shrunk to the point where runs stop being quick.
  double seconds_for_an_endless_loop() const {
    return std::min(seconds_allowed(), std::max(12.0, 1.5 * limits.seconds));
  }
};

/// Runs one program on cases, and judges each run. One thread uses it at a time. Its runs throw
/// Interrupted.
class CaseRunner {
 public:
  explicit CaseRunner(const Subject& subject) : subject_(subject), runner_(subject.program) {}

  const Subject& subject() const { return subject_; }

  /// In a new process: the only kind of run that a verdict or a time may rest on.
  Attempt fresh(const Case& tried, double seconds, const Deadline& deadline);
  /// Far quicker in some languages, but it may only suggest a failure. A dialogue is always
  /// fresh.
  Attempt warm(const Case& tried, double seconds, const Deadline& deadline);
  /// Warm where the case allows it, and then fresh if that looks like a failure.
  Attempt attempt(const Case& tried, const Deadline& deadline);

  /// For a run that holds several: it is made by `unjudged`, and each part is given to `judged`.
  run::Outcome unjudged(std::string_view inputs, double seconds, const Deadline& deadline);
  Attempt judged(const Case& tried, run::Outcome outcome, double seconds,
                 const Deadline& deadline) const;
  /// Whether `warm` has to make a fresh run.
  bool needs_a_fresh_run(const Case& tried) const;

  void distrust_warm() { runner_.distrust_warm(); }
  void forget_lost_workers() { runner_.forget_lost_workers(); }

  std::vector<std::string>
      arguments;  ///< For the warm runs and dialogues of an instrumented build.

 private:
  model::Limits limits_for(const Case& tried, double seconds) const;
  Attempt by_its_groups(const Case& tried, const Deadline& deadline,
                        const std::function<Attempt(const Case&)>& attempt_on) const;

  const Subject& subject_;
  run::Runner runner_;
};

/// Whether an output for this case can be judged at all.
bool can_be_judged(const Problem& problem, const Case& tried);

/// Whether two outputs disagree on whether there is a solution, however many there may be.
bool no_checker_could_allow(const Problem& problem, std::string_view output,
                            std::string_view answer);

/// Whether the output is not the answer, and yet may be acceptable.
bool is_doubtful(const Problem& problem, const Case& tried, const Attempt& attempt);

/// Whether the input may break an `assume`, as any but a given test may.
bool rests_on_an_assume(const Problem& problem, const Case& tried);

/// Whether the case has what all samples have, which makes it likelier to keep an `assume`. Throws
/// Interrupted.
bool is_like_the_samples(const Problem& problem, const Case& tried, const Deadline& deadline);

/// Whether the case may stand as a counterexample. Throws Interrupted.
bool is_legal(const Problem& problem, const Case& tried, const Deadline& deadline);

/// What a report shows of a failed attempt.
model::Counterexample counterexample(const Subject& subject, const Tried& failure,
                                     model::Verdict verdict);

/// The program's text, for Diagnosis::source. Empty where it is too long for a report.
std::string source_to_show(const run::Program& program);

}  // namespace upsolve::check
