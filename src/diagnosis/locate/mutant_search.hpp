// Finds the faulty line by finding a mutant that is right. The search is a funnel, since there are
// thousands of mutants and only seconds:
//
// 1. Rank the edits by their cost and their line's suspicion. Skip lines that the failure never
// runs.
// 2. Screen each mutant on the counterexample, and then on a sample of the known inputs.
// 3. Confirm the few that remain with the PatchTester.
// 4. If none is confirmed, weigh those that fixed the counterexample, and keep the best as leads.
#pragma once

#include <vector>

#include "diagnosis/evidence/patch_tester.hpp"
#include "diagnosis/locate/coverage.hpp"

namespace upsolve::diagnosis {

/// An edit whose mutant is a passing patch.
struct Fix {
  Edit edit;
  PassingPatch patch;

  /// An unusual edit often only makes up for a fault on another line.
  bool is_unusual() const { return edit.cost >= 5; }
};

/// How a mutant did on a sample: it fixed so many of the failing inputs, and kept so many of the
/// passing ones right.
struct NearMiss {
  int line = 0;
  int fixed = 0;
  int failing = 0;
  int kept = 0;
  int passing = 0;

  int misses() const { return failing - fixed + passing - kept; }
};

struct MutantFindings {
  std::optional<Coverage> coverage;
  std::vector<Fix> fixes;  ///< At most one for each line. The likeliest comes first.
  /// The best mutants of other lines, the fewest misses first. They are sought only if there is no
  /// fix, or an unusual one.
  std::vector<NearMiss> near_misses;
  bool was_cut_short = false;
};

/// Ends by the evidence's deadline. With `only`, it tries just the edits of that kind.
MutantFindings search_mutants(Instrumenter& instrumenter, const Evidence& evidence,
                              PatchTester& tester, std::optional<Edit::Kind> only = std::nullopt);

/// The most digits in a row in a run's input, answer and output. Short numbers rule out an
/// overflow.
std::size_t longest_number(const Tried& tried);

}  // namespace upsolve::diagnosis
