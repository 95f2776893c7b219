#pragma once

#include <vector>

#include "check/locate/coverage.hpp"

namespace upsolve::check {

struct TriedEdit {
  run::Edit edit;
  double rank = 0;         ///< The lower, the likelier it is the fix.
  std::int64_t fixed = 0;  ///< Of the failing inputs that it was tried on.
  std::int64_t tried = 0;
  std::optional<Cure> cure;
};

struct EditFindings {
  std::optional<Coverage> coverage;
  /// Edits that pass a search on new inputs, each on a line of its own. The likeliest comes first.
  std::vector<TriedEdit> fixes;
  /// Edits that fix the counterexample and break no passing input, but are no cure.
  std::vector<TriedEdit> partial_fixes;
};

/// Tries small edits on copies, the likeliest first, for as long as the trials allow. `probed` is a
/// probed copy with no edits.
EditFindings search_edits(run::ProbedSource& source, const std::optional<run::Program>& probed,
                          Trials& trials, int jobs);

}  // namespace upsolve::check
