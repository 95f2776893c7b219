// Water over a column rises to the lower of its two walls. Walking inwards from both ends, the
// side with the lower wall so far can be settled at once: whatever still lies between the two
// ends can only raise the other wall.

#include "problems/rain/steps.hpp"
#include "problems/require.hpp"
#include "upsolve/rain.hpp"

namespace upsolve::rain {
namespace {

/// Each column holds fewer than 2^31 cells, so the water on this many still fits the answer.
constexpr std::int64_t kMostColumns = std::int64_t{1} << 32;

void check_arguments(std::span<const int> heights) {
  problems::require(std::ssize(heights) <= kMostColumns, "rain: at most 2^32 columns are allowed");
  problems::require(problems::all_at_least(heights, 0), "rain: a height must not be negative");
}

}  // namespace

Walls walls_around(std::span<const int> heights, std::size_t column) {
  return {.left = std::ranges::max(heights.first(column + 1)),
          .right = std::ranges::max(heights.subspan(column))};
}

std::int64_t solve(std::span<const int> heights) {
  check_arguments(heights);
  std::int64_t water = 0;
  Walls walls;
  for (std::span<const int> unsettled = heights; !unsettled.empty();) {
    walls.left = std::max(walls.left, unsettled.front());
    walls.right = std::max(walls.right, unsettled.back());
    if (walls.left <= walls.right) {
      water += walls.water_level() - unsettled.front();
      unsettled = unsettled.subspan(1);
    } else {
      water += walls.water_level() - unsettled.back();
      unsettled = unsettled.first(unsettled.size() - 1);
    }
  }
  return water;
}

std::int64_t scan(std::span<const int> heights) {
  check_arguments(heights);
  std::int64_t water = 0;
  for (std::size_t column = 0; column < heights.size(); ++column) {
    water += walls_around(heights, column).water_level() - heights[column];
  }
  return water;
}

}  // namespace upsolve::rain
