#pragma once

#include <optional>
#include <string>

#include "model/report.hpp"

namespace upsolve::judging {

/// Fills in `difference` and `near_miss`, under the counterexample's own comparison, so that no
/// view has to compare. `heading` is a line that the problem allows above the answer.
///
/// A near miss that is already set stays. One cannot be seen in an output that was cut, so a caller
/// that has the whole output sets it first.
void mark_difference(model::Verdict verdict, model::Counterexample& found,
                     const std::optional<std::string>& heading);

}  // namespace upsolve::judging
