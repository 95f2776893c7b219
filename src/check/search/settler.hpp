// A run that fails is only a suspicion. Before it counts, the input must be legal, the parts that
// judged it must pass their trials, and a fresh process must fail in the same way on the smallest
// input that shrinking finds.
#pragma once

#include <optional>

#include "check/parts/reference_trials.hpp"
#include "check/search/observations.hpp"
#include "check/search/search.hpp"

namespace upsolve::check {

/// Settles the failures of one search. It adds the shrinker's runs to that search's findings, and
/// its remarks to the report.
class Settler {
 public:
  Settler(CaseRunner& runner, const Options& options, const Deadline& deadline,
          ReferenceTrials& references, Observations& observations, Findings& findings,
          model::Report& report)
      : runner_(runner),
        problem_(runner.subject().problem),
        options_(options),
        deadline_(deadline),
        references_(references),
        observations_(observations),
        findings_(findings),
        report_(report) {}

  /// The failure, shrunk and confirmed. None where it cannot be held against the program, or where
  /// it is one of time and does not repeat. Throws ProblemError and Interrupted.
  std::optional<Tried> settle(const Tried& found);

 private:
  bool is_clean(const model::Input& input);
  std::optional<Tried> shrunk(const Tried& found);
  std::optional<Tried> unrepeated(const Tried& found);
  void require_the_same_answer(const Case& tested) const;
  model::Message failed_test(const Case& given, const Tried& failure) const;

  CaseRunner& runner_;
  const Problem& problem_;
  const Options& options_;
  const Deadline& deadline_;
  ReferenceTrials& references_;
  Observations& observations_;
  Findings& findings_;
  model::Report& report_;
};

}  // namespace upsolve::check
