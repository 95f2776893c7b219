#pragma once

#include <gmpxx.h>

#include "upsolve/grid.hpp"

namespace upsolve::pipe {

inline constexpr int kEmpty = 0;
inline constexpr int kWall = 1;

/// The number of push sequences that bring the pipe's front end to the bottom-right cell.
/// O(cells) additions, O(columns) numbers of space.
/// Throws std::invalid_argument on an unknown cell, and unless the top row starts with two empty
/// cells.
mpz_class solve(GridView house);

/// The same answer, by walking every sequence. Time and space grow exponentially with the side.
mpz_class bfs(GridView house);

}  // namespace upsolve::pipe
