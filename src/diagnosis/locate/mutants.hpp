// Chooses the mutants that a search may try, and gives each its rank.
#pragma once

#include "diagnosis/locate/mutant_runs.hpp"
#include "diagnosis/locate/mutant_search.hpp"

namespace upsolve::diagnosis {

struct Mutant {
  Edit edit;
  double rank = 0;       ///< The lower, the likelier it is the fix.
  double suspicion = 0;  ///< That of its line.
  bool forces_a_condition = false;
  std::optional<std::pair<int, int>>
      reached_by;                          ///< It does nothing unless one of these lines runs.
  int number = 0;                          ///< What chooses it in its instrumented build.
  std::optional<Reaction> on_the_failure;  ///< None until it is screened.

  bool may_reach(const Tried& tried, const std::optional<Coverage>& coverage) const;
};

/// Those that the plan allows, and that may change the run of its first failure.
std::vector<Mutant> mutants_for(const Instrumenter& instrumenter, const SearchPlan& plan);

}  // namespace upsolve::diagnosis
