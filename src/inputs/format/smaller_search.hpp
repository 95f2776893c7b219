#pragma once

#include "format/shrink/shrinker.hpp"
#include "inputs/format/format_rules.hpp"

namespace upsolve::inputs {

/// Draws new inputs of smaller sizes, since the smallest failing input is often no part of the one
/// that was found. Throws Interrupted.
void search_smaller_sizes(const FormatRules& rules, format::Shrinker& shrinker,
                          const Deadline& deadline);

}  // namespace upsolve::inputs
