// The passes that need no layout. They see only lines, words and letters.
#pragma once

#include "inputs/validator/text_shrinker.hpp"

namespace upsolve::inputs::editing {

/// Removes paragraphs, lines, words and letters, and lowers a number that might count them.
void cut_parts(TextShrinker& shrinker);
/// Removes a bracket with its partner, in words of any length.
void cut_bracket_pairs(TextShrinker& shrinker);
/// Drops decimal places, and the ends of names. All the copies of a word change together, since a
/// name may have to stay the same wherever it stands.
void shorten_words(TextShrinker& shrinker);
/// Moves each number towards 0 by bisection.
void lower_numbers(TextShrinker& shrinker);

}  // namespace upsolve::inputs::editing
