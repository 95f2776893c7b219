#pragma once

#include <functional>

#include "format/shrink/tree_shrinker.hpp"

namespace upsolve::format {

using Pass = std::function<void(TreeShrinker&)>;

/// The smallest failing input that the passes reach, in the order of Weight. Only legal inputs are
/// tried. Editing alone can get stuck, so `draw_smaller` may offer new inputs, once for each size.
Input shrink(
    const Format& format, const Input& failing, Trial trial,
    const Pass& draw_smaller = [](TreeShrinker&) {});

}  // namespace upsolve::format
