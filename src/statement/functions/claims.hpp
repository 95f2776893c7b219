#pragma once

#include <vector>

#include "statement/functions/slots.hpp"

namespace upsolve::statement::functions {

/// The claims of some sentences. Marks each sentence that promises more than its claims say.
std::vector<Claim> claims_of(std::vector<Said>& sentences, const Slots& slots, Language language);

}  // namespace upsolve::statement::functions
