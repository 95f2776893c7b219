#pragma once

// Long ways through a square grid. Cells of a corridor touch only where they follow one another,
// so with walls everywhere else it has no short cut.

#include <vector>

#include "problems/shaping.hpp"

namespace upsolve::problems {

using Corridor = std::vector<Cell>;

/// Back and forth along every other row: about half of the cells.
Corridor serpentine(int side);

/// From a corner round and round to the middle: about half of the cells.
Corridor spiral(int side);

/// Up and down the diagonals in steps: towards two thirds of the cells, the most that there can be.
Corridor staircase(int side, Random& random);

}  // namespace upsolve::problems
