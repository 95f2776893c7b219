#pragma once

#include <cstdint>
#include <string>

#include "check/case.hpp"
#include "check/compare.hpp"
#include "model/report.hpp"
#include "run/runner.hpp"

namespace upsolve::check {

/// A built program, and what it is held to.
struct Subject {
  const model::Problem& problem;
  run::Program program;
  model::Limits limits;

  /// This machine is not the judge's, so only a run that is far over the limit fails.
  double seconds_allowed() const { return limits.seconds * (problem.limits.assumed ? 10 : 3); }
};

/// A run of the program, judged.
struct Attempt {
  model::Verdict verdict = model::Verdict::passed;
  Sides sides;  ///< For extra output: where the answer stands.
  run::Outcome outcome;
  int runs = 1;           ///< With those that led up to this one.
  std::string objection;  ///< The checker's.

  /// Extra output is a wrong answer if the answer is not on the side where it has always been.
  model::Verdict verdict_given(Sides usual) const;
  /// Anything worse than extra output.
  bool failed(Sides usual = {}) const;
};

/// Runs one program on cases, and judges each run. One thread uses it at a time.
class Judge {
 public:
  explicit Judge(const Subject& subject) : subject_(subject), runner_(subject.program) {}

  /// In a new process: the only kind of run that a verdict or a time may rest on.
  Attempt fresh(const Case& tried);
  /// Far quicker in some languages, but it may only suggest a failure.
  Attempt warm(const Case& tried, double seconds);
  /// Warm where the case allows it, and then fresh if that looks like a failure.
  Attempt attempt(const Case& tried);

  void distrust_warm() { runner_.distrust_warm(); }
  /// From any thread. The present attempt, and all later ones, return nonsense at once.
  void cancel() { runner_.cancel(); }

 private:
  Attempt judged(const Case& tried, const std::string& input, run::Outcome outcome) const;

  const Subject& subject_;
  run::Runner runner_;
};

/// What a report shows of a failed attempt.
model::Counterexample counterexample(const Subject& subject, const Case& tried,
                                     const Attempt& attempt);

}  // namespace upsolve::check
