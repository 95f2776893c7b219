// Spectrum-based fault localisation: a line is suspicious if failing inputs run it and passing ones
// do not. That alone rarely finds the line, so it mostly decides which mutants are tried first.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "diagnosis/evidence/evidence.hpp"
#include "diagnosis/instrument/instrumenter.hpp"

namespace upsolve::diagnosis {

struct Coverage {
  struct Runs {
    int failing = 0;
    int passing = 0;
  };

  /// None if the instrumented build does not fail on the counterexample.
  static std::optional<Coverage> of(CaseRunners& instrumented, const Evidence& evidence);

  /// The Ochiai coefficient, from 0 to 1. It is 1 if the line runs in all failures and in no pass.
  double suspicion(int line) const;

  std::set<int> of_the_counterexample;  ///< The lines that run on it.
  std::map<int, Runs> by_line;
  Runs all;
};

/// How long an instrumented build may run on a case, going by the time of the program itself.
double seconds_when_instrumented(const check::Subject& subject, const Tried& tried);

}  // namespace upsolve::diagnosis
