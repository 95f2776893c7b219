// The passes of the shrinker. Each offers it one kind of change.
#pragma once

#include "format/shrink/shrinker.hpp"

namespace upsolve::format {

/// Removes halves, quarters and so on of each dimension, at a few places each.
void cut_blocks(Shrinker& shrinker);
/// Removes one item, and two neighbours, at every place.
void cut_everywhere(Shrinker& shrinker);
/// Keeps a short stretch of one dimension and cuts the rest. A brute force cannot answer a judge's
/// huge test, nor half of it, but it can answer a window into it.
void keep_a_window(Shrinker& shrinker);

/// Makes all the values, or all those of one role, as simple as they can be.
void clear_roles(Shrinker& shrinker);
/// Makes halves, quarters and so on of the values as simple as they can be.
void clear_blocks(Shrinker& shrinker);
/// Lowers many values at once and keeps their relations: by rank, by dividing and by shifting.
void lower_together(Shrinker& shrinker);
/// Lowers all the copies of a value at once.
void lower_equal_values(Shrinker& shrinker);
/// Searches for the lowest failing number of each value, alone.
void lower_each(Shrinker& shrinker);
/// Evens out two factors, lowers two values by the same amount, or moves an amount between them.
void lower_pairs(Shrinker& shrinker);
/// Moves simpler values to the front.
void swap_values(Shrinker& shrinker);
/// Exchanges two values wherever they occur in a role or a kind: "bab" becomes "aba".
void relabel(Shrinker& shrinker);

/// Pushes values out to their bounds and cuts from there: fewer, larger values overflow as well.
void cut_from_extremes(Shrinker& shrinker);
/// Removes a bracket with its partner, and keeps what they hold.
void cut_bracket_pairs(Shrinker& shrinker);
/// Removes a subtree of a binary tree, or puts a child in the place of its parent.
void cut_subtrees(Shrinker& shrinker);
/// Mirrors each subtree of a binary tree, and rotates each node above its parent.
void reshape_binary_trees(Shrinker& shrinker);
/// Removes any row of a square grid together with any column.
void cut_row_and_column(Shrinker& shrinker);
/// Removes one element and makes up for it: in a neighbour, or in a single number such as a budget.
void cut_and_compensate(Shrinker& shrinker);
/// Sorts edges, and moves the simpler passes of a repeat to the front.
void reorder_repeats(Shrinker& shrinker);
/// Exchanges the numbers of two vertices, or of two elements that indices point at.
void renumber(Shrinker& shrinker);

/// Calls `attempt(which, extent)` for each dimension, and again for as long as it succeeds.
void for_each_dimension(Shrinker& shrinker,
                        const std::function<bool(std::size_t, Shrinker::Extent)>& attempt);

}  // namespace upsolve::format
