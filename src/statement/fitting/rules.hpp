#pragma once

#include <span>

#include "statement/facts/facts.hpp"
#include "statement/statement.hpp"

namespace upsolve::statement {

/// Guesses the layout of the samples from the facts' variables, and adds each claim that the
/// samples allow. What cannot be added is assumed, and so is a bound that the statement lacks.
InputRules rules_of(const Facts& facts, std::span<const Sample> samples);

}  // namespace upsolve::statement
