#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "check/locate/trials.hpp"
#include "run/probes/probed_source.hpp"

namespace upsolve::check {

/// Which lines run on failing and on passing inputs.
struct Coverage {
  struct Runs {
    int failing = 0;
    int passing = 0;
  };

  /// None if the probed copy does not fail on the counterexample.
  static std::optional<Coverage> of(CaseRunners& probed, const Trials& trials);

  /// From 0 to 1: the Ochiai coefficient of the line's runs and the failures.
  double suspicion(int line) const;

  std::set<int> of_the_counterexample;
  std::map<int, Runs> by_line;
  Runs all;
};

/// How long a probed copy may run on a case that the program has run on.
double seconds_for_a_probed_run(const Subject& subject, const Tried& tried);

}  // namespace upsolve::check
