// The ways in which a claim becomes part of a plan. Each returns false where the format language
// cannot say the claim, and may then have changed the plan, which is a copy.
#pragma once

#include "statement/fitting/plan.hpp"

namespace upsolve::statement {

struct Fitting {
  const Facts& facts;
  const Layout& layout;
  Plan& plan;

  /// Notes that a claim's sentence is quoted above a field's line.
  void credit(const Claim& claim, const Place& place) const {
    plan.sources[place.line].insert(claim.origin.sentence);
  }
};

bool add_comparison(const Fitting& fitting, const Claim& claim);
/// Once all comparisons are in, gives a field the bounds that follow from those of later fields:
/// from l < r and r <= n, that l is at most n - 1.
void add_implied_bounds(const Fitting& fitting, const Claim& claim);

bool add_property(const Fitting& fitting, const Claim& claim);
bool add_graph(const Fitting& fitting, const Claim& claim);

}  // namespace upsolve::statement
