#pragma once

#include <vector>

#include "format/format.hpp"
#include "format/random.hpp"
#include "format/scope.hpp"

namespace upsolve::format {

/// The bounds that each occurrence had, by field and then by occurrence.
using BoundsMet = std::vector<std::vector<Interval>>;

enum class Mending {
  gentle,  ///< As little as it can, and single numbers before lists.
  free,    ///< Anywhere into what the condition allows, and the latest values first.
};

/// Changes values of the scope, each within its bounds, until a condition holds. False if it finds
/// no way. Throws EvaluationError and TooMuchWork.
bool mend(const Require& require, Scope& scope, const BoundsMet& bounds, Random& random,
          Mending mending);

/// The part of that for a call of `distinct` or `sorted`. It may fail, and does not say.
void mend_tuples(const Expression& call, Scope& scope, const BoundsMet& bounds, Random& random,
                 bool gentle);

}  // namespace upsolve::format
