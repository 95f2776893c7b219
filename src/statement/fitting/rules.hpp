#pragma once

#include <span>

#include "statement/facts/facts.hpp"
#include "statement/statement.hpp"

namespace upsolve::statement {

/// Adds a sentence to those that are assumed, unless it is there or there are too many.
void add_assumed(std::vector<std::string>& assumed, const std::string& sentence);

/// Whether a format parses, and a draw can meet its conditions.
bool can_be_drawn(const std::string& format);

/// Guesses the layout of the samples from the facts' variables, and adds each claim that the
/// samples allow. What cannot be added is assumed, and so is a bound that the statement lacks.
InputRules rules_of(const Facts& facts, std::span<const Sample> samples);

}  // namespace upsolve::statement
