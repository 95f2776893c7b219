#pragma once

#include <optional>

#include "inputs/reversed/reverse_validator.hpp"
#include "model/figure.hpp"

namespace upsolve::inputs {

/// A picture of a small input that holds a graph or a grid. Throws Interrupted.
std::optional<model::Figure> reversed_figure(const ReverseValidator& reversed,
                                             const model::Input& input, const Deadline& deadline);

}  // namespace upsolve::inputs
