// Cutting an input down gets stuck, because the smallest failing input is often no part of the one
// that was found. These passes look elsewhere.
#pragma once

#include "format/shrink/state.hpp"
#include "inputs/format/format_rules.hpp"

namespace upsolve::inputs {

/// Draws new inputs of smaller sizes. A built-in solver is far cheaper than a run of the program,
/// so it picks the few that are worth a run: a failure that needs a large answer, or a certain one,
/// shows again where that answer does.
void search_smaller_sizes(const FormatRules& rules, format::ShrinkState& shrinking,
                          const Deadline& deadline);

/// Keeps a short stretch of one dimension and cuts the rest. A brute force cannot answer a judge's
/// huge test, nor half of it, but it can answer a window into it.
bool keep_a_window(format::ShrinkState& shrinking);

}  // namespace upsolve::inputs
