#pragma once

#include <optional>

#include "format/model/input.hpp"
#include "model/figure.hpp"

namespace upsolve::inputs {

/// The first tree, graph or grid of an input, if it is small and the input has only one of it.
std::optional<model::Figure> format_figure(const format::Format& format,
                                           const format::Input& input);

}  // namespace upsolve::inputs
