// The passes that need to know a format's structure.
#pragma once

#include "format/shrink/tree_shrinker.hpp"

namespace upsolve::format {

/// Pushes values out to their bounds and cuts from there: fewer, larger values overflow as well.
void cut_from_extremes(TreeShrinker& shrinker);
/// Removes a bracket with its partner, and keeps what they hold.
void cut_bracket_pairs(TreeShrinker& shrinker);
/// Removes any row of a square grid together with any column.
void cut_row_and_column(TreeShrinker& shrinker);
/// Removes one element and makes up for it: in a neighbour, or in a single number such as a budget.
void cut_and_compensate(TreeShrinker& shrinker);
/// Sorts edges, and moves the simpler passes of a repeat to the front.
void reorder_repeats(TreeShrinker& shrinker);
/// Exchanges the numbers of two vertices, or of two elements that indices point at.
void renumber(TreeShrinker& shrinker);

}  // namespace upsolve::format
