// Many edits in one build. Each unit is written once for each of its edits and once as it was, and
// a number that is known only at run time chooses among them.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "run/probes/prober.hpp"

namespace upsolve::run {

struct SwitchedSource {
  /// What a line of the text came from, so that a compiler's error can be traced.
  struct Origin {
    int edit = -1;  ///< Its place among the edits.
    int line = 0;   ///< Of the source.
  };

  std::string text;
  std::vector<Origin> origins;  ///< By line, from 1.
};

/// `edits[k]` has its number_at(k). One without a unit is left out, and so are the plain units,
/// which get no probe either.
SwitchedSource switched_source(const Tokens& tokens, const Outline& outline,
                               const Switching& switching, std::span<const Edit> edits,
                               const std::set<int>& plain_units);

}  // namespace upsolve::run
