// The types of the arguments and of the result. JSON writes a tree, a linked list and a list alike,
// so names and the story tell those apart.
#pragma once

#include <set>
#include <string>

#include "model/signature.hpp"
#include "statement/functions/description.hpp"

namespace upsolve::statement::functions {

/// The meanings of the [function] rows that a statement has.
using Traits = std::set<std::string>;

/// A solution's `function` overrides what it knows, if it has as many parameters.
model::Signature signature_of(const Description& description, const Traits& traits,
                              const std::optional<model::Signature>& function);

}  // namespace upsolve::statement::functions
