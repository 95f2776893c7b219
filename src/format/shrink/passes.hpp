#pragma once

#include "format/shrink/state.hpp"

namespace upsolve::format {

// Passes that remove values.

/// Removes halves, quarters and so on of each dimension, at a few places each.
void cut_blocks(ShrinkState& state);
/// Removes one element, and two neighbours, at every place.
void cut_everywhere(ShrinkState& state);
/// Removes a bracket with its partner, and keeps what they hold.
void cut_bracket_pairs(ShrinkState& state);
/// Removes any row of a square grid together with any column.
void cut_row_and_column(ShrinkState& state);
/// Removes one element and makes up for it: in a neighbour, or in a single number such as a budget.
void cut_and_compensate(ShrinkState& state);
/// Pushes values out to their bounds and cuts from there: fewer, larger values overflow as well.
void cut_from_extremes(ShrinkState& state);

// Passes that lower values.

/// Sets each field to its simplest value throughout.
void clear_fields(ShrinkState& state);
/// Does so for halves, quarters and so on of all the values.
void clear_blocks(ShrinkState& state);
/// Lowers many values at once and keeps their relations: by rank, by shifting, and equal ones.
void lower_together(ShrinkState& state);
/// Searches for the lowest failing value of each, alone.
void lower_each(ShrinkState& state);
/// Evens out two factors, lowers two values by the same amount, or moves an amount between them.
void lower_pairs(ShrinkState& state);

// Passes that rearrange values.

/// Moves simpler values and passes to the front.
void reorder(ShrinkState& state);
/// Exchanges two values wherever they occur in a field: "bab" becomes "aba".
void relabel(ShrinkState& state);
/// Exchanges the numbers of two vertices, or of two elements that indices point at.
void renumber(ShrinkState& state);

}  // namespace upsolve::format
