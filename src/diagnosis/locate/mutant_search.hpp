// Finds the faulty line by finding a mutant that is right. There are thousands of mutants and only
// seconds, so the search goes in rounds, and each round is a funnel:
//
// 1. Take the likeliest mutants, going by their edit's cost, their line's suspicion, and how well
//    that line's mutants have done so far.
// 2. Screen each on the counterexample, and then on other known inputs until it fails one.
// 3. Confirm one that fails none with the PatchTester.
// 4. Weigh those that altered the failure, and keep the best of each line as evidence for leads.
#pragma once

#include <vector>

#include "diagnosis/evidence/patch_tester.hpp"
#include "diagnosis/locate/leads.hpp"
#include "diagnosis/locate/refuted_edits.hpp"

namespace upsolve::diagnosis {

/// An edit whose mutant is a passing patch.
struct Fix {
  static constexpr int kCostOfAnUnusualEdit = 8;

  Edit edit;
  PassingPatch patch;
  double rank = 0;  ///< The lower, the likelier it is the author's fix.

  /// An unusual edit often only makes up for a fault on another line.
  bool is_unusual() const { return edit.cost >= kCostOfAnUnusualEdit; }
};

struct SearchPlan {
  const Sample& sample;
  const std::optional<Coverage>& coverage;
  std::size_t most_mutants = 0;
  bool seeks_leads = false;  ///< Otherwise the search ends at its first fix.
  std::optional<Edit::Kind> only;
  const RefutedEdits* refuted =
      nullptr;  ///< These are left out, and an unfinished search adds more.
};

struct MutantFindings {
  std::vector<Fix> fixes;  ///< At most one for each line. The likeliest comes first.
  std::map<int, LineEvidence> lines;
  bool was_cut_short = false;
};

/// Ends by the evidence's deadline.
MutantFindings search_mutants(Instrumenter& instrumenter, const Evidence& evidence,
                              PatchTester& tester, const SearchPlan& plan);

/// Whether the run's input, answer or output has a number of at least so many digits. Short numbers
/// make an overflow unlikely.
bool has_a_number_of(std::size_t digits, const Tried& tried);

}  // namespace upsolve::diagnosis
