// Some phrases say indirectly what others say with a formula: "at most 9 digits" for "less than
// 10^9", or "the heights" for the name of a list. Each is turned into the direct phrase, with an
// item for the formula that it stands for, so that no later step needs to know of it.
#pragma once

#include "statement/facts/facts.hpp"

namespace upsolve::statement {

/// Works out a phrase's `n`: from `n` and `times`, as in "2 million"; from "digits", which becomes
/// "below"; and from the `first` and the `last` line of "rows".
void work_out_numbers(Said& said, Language language);

/// Makes "them" of each "noun", once the variables are declared. A noun that stands for no variable
/// gives its words back to the sentence, where they are not accounted for.
void resolve_nouns(Facts& facts);

}  // namespace upsolve::statement
