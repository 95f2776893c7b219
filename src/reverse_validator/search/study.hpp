// A validator does not say which numbers are counts, or what its checks demand. The study finds out
// once, by experiment. It raises a number and sees whether more is read, spoils a letter and sees
// whether that is refused, and repairs styles until some recipes pass every check unaided.
#pragma once

#include <string>
#include <vector>

#include "reverse_validator/knowledge.hpp"

namespace upsolve::reverse_validator {

/// Reads the examples, and then experiments. Illegal examples are passed over.
void study(const std::vector<std::string>& examples, Knowledge& knowledge, Random& random);

}  // namespace upsolve::reverse_validator
