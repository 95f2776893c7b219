// Some phrases say indirectly what others say with a formula: "at most 9 digits" for "less than
// 10^9", or "the heights" for the name of a list. Each is turned into the direct phrase, with an
// item for the formula that it stands for, so that no later step needs to know of it.
#pragma once

#include "statement/facts/facts.hpp"

namespace upsolve::statement {

/// Makes "below" of "digits", and gives its count to "rows" that has a `first` and a `last` line.
void work_out_numbers(Said& said, Language language);

/// Makes "them" of each "noun", once the variables are declared. A sentence that says something of
/// a noun which stands for no variable is not understood.
void resolve_nouns(Facts& facts);

}  // namespace upsolve::statement
