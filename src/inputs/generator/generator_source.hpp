#pragma once

#include <memory>
#include <vector>

#include "inputs/generator/generator.hpp"
#include "model/input_source.hpp"

namespace upsolve::inputs {

/// Another source, with about three in ten of its inputs from generators. The other source admits
/// and shrinks those too.
std::shared_ptr<const model::InputSource> with_generators(
    std::shared_ptr<const model::InputSource> base,
    std::vector<std::shared_ptr<Generator>> generators);

}  // namespace upsolve::inputs
