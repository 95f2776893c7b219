#pragma once

#include <functional>

#include "format/shrink/state.hpp"

namespace upsolve::format {

using Pass = std::function<void(ShrinkState&)>;

/// Draws new inputs with fewer values than the current one. Deleting alone gets stuck: the
/// smallest failing grid is often no part of the grid that was found.
void try_smaller_draws(ShrinkState& state);

/// The smallest failing input that the passes reach, in the order of Weight. Only legal inputs are
/// tried. A caller that knows more than the format does may replace `draw_smaller`.
Input shrink(const Format& format, Input failing, Trial trial,
             const Pass& draw_smaller = try_smaller_draws);

/// The sizes at which to draw smaller inputs, rising to the largest size in an input.
std::vector<std::int64_t> sizes_below(const Format& format, const Input& input);

}  // namespace upsolve::format
