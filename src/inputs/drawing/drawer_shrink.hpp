#pragma once

#include "inputs/drawing/drawer.hpp"
#include "inputs/text/samples.hpp"
#include "inputs/text/validator_source.hpp"

namespace upsolve::inputs {

/// Accepts what the drawer reads as legal, unless that has a value which the validator leaves open
/// and neither the examples nor `known` hold: a made-up command, say, where any word is read.
Validator cautious_validator(const Drawer& drawer, std::string known = "");

/// Draws tiny inputs, edits the failing one's choices, and then edits its text, until none helps.
model::Input shrink_with_drawer(const model::Input& failing, const Drawer& drawer,
                                const editing::Samples& samples, const model::Trial& trial);

}  // namespace upsolve::inputs
