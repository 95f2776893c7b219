#pragma once

#include <vector>

#include "check/locate/coverage.hpp"
#include "check/locate/probes.hpp"

namespace upsolve::check {

/// An edit that passes the known inputs, and a search on new ones.
struct Fix {
  run::Edit edit;
  Cure cure;

  /// Such an edit often makes up for a fault elsewhere.
  bool is_unusual() const { return edit.cost >= 5; }
};

/// An edit that is no cure, but does well on a sample of the failing and the passing inputs.
struct NearMiss {
  int line = 0;
  int fixed = 0;
  int failing = 0;
  int kept = 0;
  int passing = 0;

  int misses() const { return failing - fixed + passing - kept; }
};

struct EditFindings {
  std::optional<Coverage> coverage;
  std::vector<Fix> fixes;  ///< Each on a line of its own. The likeliest comes first.
  /// On other lines, the nearest first. They are sought if there is no fix, or an unusual one.
  std::vector<NearMiss> near_misses;
  bool was_cut_short = false;
};

/// Tries small edits on copies, the likeliest first, for as long as the trials allow.
EditFindings search_edits(const Probes& probes, Trials& trials,
                          std::optional<run::Edit::Kind> only = std::nullopt);

}  // namespace upsolve::check
