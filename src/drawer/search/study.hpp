#pragma once

#include <string>
#include <vector>

#include "drawer/knowledge.hpp"

namespace upsolve::drawer {

/// Reads the examples, and then experiments: which fields are counts, which loose words get
/// checked, and which styles pass the checks. Illegal examples are passed over.
void study(const std::vector<std::string>& examples, Knowledge& knowledge, Random& random);

}  // namespace upsolve::drawer
