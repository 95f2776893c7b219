#pragma once

#include <span>
#include <vector>

#include "upsolve/grid.hpp"

namespace upsolve::arma {

/// Stands in the result where no brick is left.
inline constexpr int kNoBrick = 0;

/// The wall, row after row from the top, once the shots have destroyed their materials and the
/// other bricks have fallen. O(cells + shots) time, with a factor of log(shots) past material 2^24.
/// Throws std::invalid_argument unless every material, in the wall or shot at, is positive.
std::vector<int> solve(GridView wall, std::span<const int> shots);

/// The same wall, found shot by shot. O(cells x shots) time.
std::vector<int> simulate(GridView wall, std::span<const int> shots);

}  // namespace upsolve::arma
