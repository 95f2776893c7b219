#pragma once

#include <optional>

#include "inputs/reversed/reverse_validator.hpp"
#include "model/figure.hpp"

namespace upsolve::inputs {

/// A small input as a graph, if the validator speaks of one and reads lines that start with two
/// vertices, or as a grid, if it reads rows as its counts say. Throws Interrupted.
std::optional<model::Figure> reversed_figure(const ReverseValidator& reversed,
                                             const model::Input& input, const Deadline& deadline);

}  // namespace upsolve::inputs
