#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <string>

#include "check/case.hpp"
#include "judging/compare.hpp"
#include "model/report.hpp"
#include "run/runner.hpp"

namespace upsolve::check {

using model::Sides;

/// A built program, and what it is held to.
struct Subject {
  const model::Problem& problem;
  run::Program program;
  model::Limits limits;
  /// A long run on a small input is cut short, as a likely endless loop, until one turns out not to
  /// be.
  mutable std::atomic<bool> suspects_endless_loops = true;

  /// This machine is not the judge's, so only a run that is far over the limit fails.
  double seconds_allowed() const { return limits.seconds * (problem.limits.assumed ? 10 : 3); }
  /// Less margin will do for an input that was shrunk to the point where runs stop being quick.
  double seconds_for_an_endless_loop() const {
    return std::min(seconds_allowed(), std::max(12.0, 1.5 * limits.seconds));
  }
};

/// Inputs up to this size take any reasonable program no time, unless their values are huge.
constexpr std::size_t kMostValuesOfASmallInput = 200;

/// A run of the program, judged.
struct Attempt {
  model::Verdict verdict = model::Verdict::passed;
  Sides sides;  ///< For extra output: where the answer stands.
  run::Outcome outcome;
  int runs = 1;           ///< With those that led up to this one.
  std::string objection;  ///< The checker's.
  bool judged = false;    ///< Its output was compared or checked.
  double seconds_given = 0;
  bool suspected = false;  ///< It was cut short as a likely endless loop, and proves nothing.
  std::optional<model::Message> other_layout;    ///< How an accepted output's lines differ.
  std::optional<model::Message> other_integers;  ///< Two that the tolerance accepted.

  /// Extra output is a wrong answer if the answer is not on the side where it has always been.
  model::Verdict verdict_given(Sides usual) const;
  /// Anything worse than extra output.
  bool failed(Sides usual = {}) const;
};

/// Runs one program on cases, and judges each run. One thread uses it at a time. Its runs throw
/// Interrupted.
class Judge {
 public:
  explicit Judge(const Subject& subject) : subject_(subject), runner_(subject.program) {}

  /// In a new process: the only kind of run that a verdict or a time may rest on.
  Attempt fresh(const Case& tried, double seconds, const Deadline& deadline);
  /// Far quicker in some languages, but it may only suggest a failure.
  Attempt warm(const Case& tried, double seconds, const Deadline& deadline);
  /// Warm where the case allows it, and then fresh if that looks like a failure.
  Attempt attempt(const Case& tried, const Deadline& deadline);

  void distrust_warm() { runner_.distrust_warm(); }

 private:
  model::Limits limits_for(const Case& tried, double seconds) const;
  Attempt judged(const Case& tried, const std::string& input, run::Outcome outcome, double seconds,
                 const Deadline& deadline) const;
  void compare(const Case& tried, Attempt& attempt) const;

  const Subject& subject_;
  run::Runner runner_;
};

/// What a report shows of a failed attempt.
model::Counterexample counterexample(const Subject& subject, const Case& tried,
                                     const Attempt& attempt, model::Verdict verdict);

}  // namespace upsolve::check
