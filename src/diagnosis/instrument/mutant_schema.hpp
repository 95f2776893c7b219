// A mutant schema is one source that holds many mutants, since a build for each would take far too
// long. Each unit is written once for each of its edits and once as it was, and a number that is
// given at run time chooses among them. Every mutant has a line of its own, so that a compiler's
// error can be traced to one edit.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "diagnosis/languages/prober.hpp"

namespace upsolve::diagnosis {

struct MutantSchema {
  struct Origin {
    int edit = -1;  ///< The index of the edit that the line holds, if any.
    int line = 0;   ///< The line of the user's source.
    int gap = -1;   ///< The gap whose choice starts on the line, if any.
  };

  std::string text;
  std::vector<Origin> origins;  ///< Where each line of the text came from. Lines count from 1.
};

/// `edits[k]` is chosen by its number_at(k). An edit without a unit is left out. The plain units
/// are copied as they are, without mutants or a probe.
MutantSchema mutant_schema(const Code& code, const Outline& outline, const Prober& prober,
                           std::span<const Edit> edits, const std::set<int>& plain_units);

}  // namespace upsolve::diagnosis
