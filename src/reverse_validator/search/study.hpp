#pragma once

#include <string>
#include <vector>

#include "reverse_validator/knowledge.hpp"

namespace upsolve::reverse_validator {

/// Reads the examples, and then experiments: which fields are counts, which loose words get
/// checked, and which styles pass the checks. Illegal examples are passed over.
void study(const std::vector<std::string>& examples, Knowledge& knowledge, Random& random);

}  // namespace upsolve::reverse_validator
