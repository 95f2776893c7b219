#pragma once

#include "statement/maths/items.hpp"
#include "statement/sections.hpp"

namespace upsolve::statement {

/// The error that a sentence about precision allows: its one small number, or else its digits.
std::optional<double> tolerance_in(const Sentence& sentence, const Phrase& phrase,
                                   Language language);

/// The limits, the files and the comparison that a page states.
Judging judging_of(const Page& page, const Sections& sections);

}  // namespace upsolve::statement
