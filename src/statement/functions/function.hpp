// Reads the statement of a problem whose solution is a function:
//
//     examples -> the arguments' types and slots -> claims on those slots -> a format
//
// It shares markup, formulas, phrase tables and claims with other statements. The layout needs no
// guess, since the examples show it.
#pragma once

#include <span>

#include "statement/functions/description.hpp"
#include "statement/statement.hpp"

namespace upsolve::statement::functions {

/// `samples` stand in for examples where it shows none. `function` is a solution's signature.
Statement read_function(Description description, std::span<const Sample> samples,
                        const std::optional<model::Signature>& function);

}  // namespace upsolve::statement::functions
