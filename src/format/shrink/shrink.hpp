#pragma once

#include <functional>
#include <vector>

#include "format/shrink/shrinker.hpp"

namespace upsolve::format {

using Pass = std::function<void(Shrinker&)>;

/// One row of a list of passes.
struct Turn {
  Pass pass;
  bool once_a_size = false;  ///< The pass runs again only after the count of values has changed.
};

/// Runs rounds of the passes until a round does not help, or shrinking must stop. The count of
/// values matters most, so whenever it falls a new round starts, with the cheap cuts.
void run_passes(Shrinker& shrinker, const std::vector<Turn>& turns);

/// The smallest failing input that the passes reach, in the order of Weight. Only legal inputs are
/// tried. Editing alone can get stuck, so `draw_smaller` may offer new inputs, once for each size.
Input shrink(
    const Format& format, const Input& failing, Trial trial,
    const Pass& draw_smaller = [](Shrinker&) {});

}  // namespace upsolve::format
