// Falling never changes the order of the bricks in a column, and a shot picks bricks by material,
// not by place. So it makes no difference when the bricks fall: once, at the end, is enough.

#include <algorithm>
#include <unordered_set>

#include "problems/arma/steps.hpp"
#include "problems/require.hpp"
#include "upsolve/arma.hpp"

namespace upsolve::arma {
namespace {

void check_arguments(GridView wall, std::span<const int> shots) {
  problems::require(problems::all_at_least(wall.cells(), 1),
                    "arma: every brick's material must be positive");
  problems::require(problems::all_at_least(shots, 1),
                    "arma: every shot's material must be positive");
}

}  // namespace

void destroy(std::vector<int>& bricks, int material) {
  std::ranges::replace(bricks, material, kNoBrick);
}

void settle(std::vector<int>& bricks, std::size_t columns) {
  // Going up from the floor, a brick falls one row for each hole that was seen in its column.
  std::vector<std::size_t> holes_below(columns, 0);
  for (std::size_t cell = bricks.size(); cell-- > 0;) {
    std::size_t& holes = holes_below[cell % columns];
    if (bricks[cell] == kNoBrick) {
      ++holes;
    } else {
      std::swap(bricks[cell], bricks[cell + holes * columns]);
    }
  }
}

std::vector<int> solve(GridView wall, std::span<const int> shots) {
  check_arguments(wall, shots);
  const std::unordered_set<int> targets(shots.begin(), shots.end());
  std::vector<int> bricks(wall.cells().begin(), wall.cells().end());
  std::ranges::replace_if(
      bricks, [&](int material) { return targets.contains(material); }, kNoBrick);
  settle(bricks, wall.columns());
  return bricks;
}

std::vector<int> simulate(GridView wall, std::span<const int> shots) {
  check_arguments(wall, shots);
  std::vector<int> bricks(wall.cells().begin(), wall.cells().end());
  for (const int material : shots) {
    destroy(bricks, material);
    settle(bricks, wall.columns());
  }
  return bricks;
}

}  // namespace upsolve::arma
