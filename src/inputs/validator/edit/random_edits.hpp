// The edits that make a new text from a legal one. Each works on a Reading, which is a guess at the
// text's fields and dimensions, so that counts stay in step with their lists. The guess may be
// wrong, and only the validator can say whether the result is legal.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "inputs/validator/samples.hpp"
#include "support/random.hpp"

namespace upsolve::inputs::editing {

/// Gives a text that may well be illegal, or none if the edit does not apply.
using RandomEdit = std::optional<std::string>(const Reading&, const Samples&, Random&);

RandomEdit change_a_value;
RandomEdit swap_two_values;
RandomEdit swap_two_lines;
RandomEdit redraw_a_field;
RandomEdit redraw_most_fields;
RandomEdit redraw_the_edges;
RandomEdit drop_some_items;
RandomEdit add_some_items;

// An edit that is listed twice is picked twice as often.
inline constexpr std::array kSmallEdits{change_a_value, change_a_value, swap_two_values,
                                        swap_two_lines};
inline constexpr std::array kRandomEdits{change_a_value,  swap_two_values,    swap_two_lines,
                                         redraw_a_field,  redraw_most_fields, redraw_most_fields,
                                         drop_some_items, add_some_items,     redraw_the_edges};

/// Keeps a few neighbouring items of a large dimension.
RandomEdit keep_a_few_items;

}  // namespace upsolve::inputs::editing
