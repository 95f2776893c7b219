#pragma once

#include <cstdint>
#include <string>

#include "check/case.hpp"
#include "model/report.hpp"
#include "run/runner.hpp"

namespace upsolve::check {

/// One run of the program, judged.
struct Attempt {
  model::Verdict verdict = model::Verdict::passed;
  run::Outcome outcome;

  bool failed() const { return verdict != model::Verdict::passed; }
};

/// Runs one program on cases, and judges each run. One thread uses it at a time.
class Judge {
 public:
  Judge(const model::Problem& problem, const run::Program& program);

  Attempt attempt(const Case& tried);
  /// What a report shows of a failed attempt.
  model::Counterexample counterexample(const Case& tried, const Attempt& failure) const;

  std::int64_t runs() const { return runs_; }

 private:
  model::Verdict verdict(const Case& tried, const run::Outcome& outcome) const;
  std::string ending(const run::Outcome& outcome) const;

  const model::Problem& problem_;
  model::Limits limits_;
  run::Runner runner_;
  std::int64_t runs_ = 0;
};

}  // namespace upsolve::check
