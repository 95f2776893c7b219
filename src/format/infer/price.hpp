#pragma once

// The price of a step is roughly its length in a problem statement, so a count that explains many
// lines beats listing them. What a small sample may show by chance costs more.

#include "format/infer/outline.hpp"

namespace upsolve::format::inference {

/// None if the step is no fair account of its lines.
std::optional<int> price_of_last_step(const Outline& outline, const Trace& trace);

/// What a finished outline pays for what only the whole shows, such as numbers taken for text.
int price_of_ending(const Outline& outline, const Trace& trace);

}  // namespace upsolve::format::inference
