#pragma once

#include <cstddef>
#include <vector>

namespace upsolve::arma {

/// Leaves a hole in place of every brick of the material.
void destroy(std::vector<int>& bricks, int material);

/// Lets every brick of a wall that is `columns` wide fall until it rests.
void settle(std::vector<int>& bricks, std::size_t columns);

}  // namespace upsolve::arma
