// Some programs need two changes. An edit that fixes some failures and breaks nothing is kept, and
// the mutants of the edited program are tried on the failures that are left.
#pragma once

#include "diagnosis/locate/mutant_search.hpp"

namespace upsolve::diagnosis {

struct TwoEdits {
  std::vector<model::LineEdit> changes;  ///< Just one, if both edits are on the same line.
  PassingPatch patch;
};

/// Goes on from the best of the partial fixes. Throws Interrupted.
std::optional<TwoEdits> fix_with_two_edits(const Instrumenter& instrumenter,
                                           const Evidence& evidence, PatchTester& tester,
                                           const std::map<int, LineEvidence>& lines);

/// The lines that an edit changes, before and after. Indentation is shown only where it changes.
std::vector<model::LineEdit> changes_of(const Edit& edit, std::string_view source);

}  // namespace upsolve::diagnosis
