#pragma once

#include <memory>

#include "inputs/format/format_rules.hpp"
#include "model/input_source.hpp"

namespace upsolve::inputs {

/// The inputs of a format. Each holds a format::Input as its structure, and has the format's exact
/// layout, however the text that it was read from was spaced or saved.
std::shared_ptr<const model::InputSource> format_source(FormatRules rules);

}  // namespace upsolve::inputs
