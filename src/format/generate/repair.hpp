#pragma once

#include <vector>

#include "format/model/format.hpp"
#include "format/model/scope.hpp"
#include "support/random.hpp"

namespace upsolve::format {

/// The bounds that each occurrence had, by field and then by occurrence.
using BoundsMet = std::vector<std::vector<Interval>>;

enum class RepairMode {
  gentle,  ///< As little as it can, and single numbers before lists.
  free,    ///< Anywhere into what the condition allows, and the latest values first.
};

/// Changes values of the scope, each within its bounds, until a condition holds. False if it finds
/// no way. Throws EvaluationError and TooMuchWork.
bool repair(const Require& require, Scope& scope, const BoundsMet& bounds, Random& random,
            RepairMode repair_mode);

/// Tries to repair a call of `distinct` or `sorted`. The caller must check the result.
void repair_tuples(const Expression& call, Scope& scope, const BoundsMet& bounds, Random& random,
                   bool gentle);

/// Tries to give a call of `reachable` its path by changing the graph or the grid. The caller must
/// check the result.
void repair_path(const Expression& call, Scope& scope, const BoundsMet& bounds, Random& random,
                 bool gentle);

}  // namespace upsolve::format
