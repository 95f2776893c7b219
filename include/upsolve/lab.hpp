#pragma once

#include <cstdint>
#include <optional>

#include "upsolve/grid.hpp"

namespace upsolve::lab {

inline constexpr int kEmpty = 0;
inline constexpr int kWall = 1;
inline constexpr int kVirus = 2;

/// The fewest seconds in which `active` of the viruses can fill every empty cell, or nothing if no
/// choice of viruses does. With V viruses, O(cells x (V + C(V, active) x active)) time.
/// Throws std::invalid_argument on an unknown cell, and unless 1 <= active <= V.
std::optional<std::int64_t> solve(GridView room, std::int64_t active);

/// The same answer, from one breadth-first search for each choice. O(cells x C(V, active)) time.
std::optional<std::int64_t> bfs(GridView room, std::int64_t active);

}  // namespace upsolve::lab
