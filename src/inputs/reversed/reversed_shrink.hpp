#pragma once

#include "inputs/reversed/reverse_validator.hpp"
#include "inputs/validator/samples.hpp"
#include "inputs/validator/validator_source.hpp"

namespace upsolve::inputs {

/// Accepts what the reverse validator reads as legal, unless that has a value which the validator
/// leaves open and neither the examples nor `known` hold: a made-up command, say, where any word is
/// read.
Validator cautious_validator(const ReverseValidator& reversed, std::string known = "");

/// Draws tiny inputs, edits the failing one's choices, and then edits its text, until none helps.
model::Input shrink_by_replay(const model::Input& failing, const ReverseValidator& reversed,
                              const editing::Samples& samples, const model::Trial& trial);

}  // namespace upsolve::inputs
