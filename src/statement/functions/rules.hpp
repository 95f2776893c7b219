#pragma once

#include <span>
#include <vector>

#include "statement/facts/facts.hpp"
#include "statement/functions/description.hpp"

namespace upsolve::statement::functions {

/// Adds each claim of the sentences that the samples allow. What cannot be added is assumed, and so
/// is a bound that the statement lacks. Widens each integer of the signature whose bounds need it.
InputRules rules_of_arguments(const Description& description, std::vector<Said> sentences,
                              std::span<const Sample> samples, model::Signature& signature);

}  // namespace upsolve::statement::functions
