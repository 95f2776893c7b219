// Most real fixes are no small edit, but small edits of the faulty line still behave unlike others:
// they alter failing runs and leave passing ones alone. This is mutation-based fault localisation,
// as in MUSE, which counts failures that are fixed, and Metallaxis, which counts any other output.
// A line is a lead if its best mutant, its coverage and its condition add up to enough.
#pragma once

#include <map>
#include <vector>

#include "diagnosis/locate/coverage.hpp"

namespace upsolve::diagnosis {

/// How a mutant did on a sample.
struct Effect {
  int failing = 0;
  int fixed = 0;
  int changed = 0;  ///< Failing inputs on which it gives another wrong output.
  int passing = 0;
  int broken = 0;

  /// At most 1, which only a mutant that is right on every input gets. With `more_runs`, it is
  /// the score after that many further runs of each kind, if the mutant is right on them.
  double score(double more_runs = 0) const;
  bool is_flawless() const { return fixed == failing && broken == 0; }
};

struct PartialFix {
  Edit edit;
  Effect effect;
};

/// What the mutants of one line have shown.
struct LineEvidence {
  std::optional<PartialFix> best;
  double suspicion = 0;
  /// With its condition always true or always false, every failing input of the sample passes.
  bool forcing_fixes_all = false;
};

/// The lines that are likely to hold the fault: three at most, the likeliest first.
std::vector<int> leads_among(const std::map<int, LineEvidence>& lines);

}  // namespace upsolve::diagnosis
