// The formulas of a function's statement are code: nums[i].length, start_row, [a, b]. Its prose
// says the same in words, even inside a formula, as in "1 ≤ the length of s ≤ 9". So the [members]
// of the phrase tables rewrite such words as code, before the formulas of a sentence are parsed.
#pragma once

#include <vector>

#include "statement/facts/facts.hpp"
#include "statement/functions/description.hpp"

namespace upsolve::statement::functions {

/// The sentences of the constraints and then of the story, with their phrases.
std::vector<Said> sentences_with_code(const Description& description);

/// The story and the constraints for a person to read.
std::string as_markdown(const Description& description);

}  // namespace upsolve::statement::functions
