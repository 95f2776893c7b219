#pragma once

#include "inputs/validator/shrink/shrinker.hpp"

namespace upsolve::inputs::editing {

using Pass = void(Shrinker&);

/// Cuts every dimension at once, to a few items first, since runs on small inputs cost little.
Pass keep_the_first_items;
/// Halves, quarters and eighths of each dimension, and less at its ends.
Pass drop_large_parts;
/// Down to single items, and also where nothing suggests that the size can change.
Pass drop_small_parts;
/// For items that only go together, such as two brackets.
Pass drop_two_items;
/// In words of any length, where there are too many pairs of letters to try.
Pass drop_matching_brackets;
/// Adds a value to its neighbour and drops its item.
Pass merge_neighbours;
/// Drops items as the less likely guesses at the structure have them.
Pass drop_by_other_readings;
/// Drops any line or word, and lowers by one any number that might count it.
Pass drop_without_a_reading;

/// Flattens, ranks, shifts or divides all the numbers of a role, or of the text.
Pass lower_values_together;
/// Lowers all the copies of a number.
Pass lower_equal_values;
Pass lower_each_value;
/// Lowers two numbers by the same amount, or moves an amount from one to a later one.
Pass lower_pairs_of_values;
/// Counts upwards, for a failure that needs a special value, such as a square.
Pass try_each_small_value;
Pass simplify_strings;
/// Sorts values and lines, and exchanges the numbers of two vertices.
Pass reorder;

/// Random edits of the input and of the samples, since the smallest failing input is often no part
/// of the one that was found.
Pass search_smaller_inputs;

/// The smallest failing input that the passes find.
model::Input shrink_text(const model::Input& failing, const Samples& samples,
                         const Validator& validator, const model::Trial& trial);

}  // namespace upsolve::inputs::editing
