// Water over a column rises to the lower of its two walls. The higher one is always the highest
// column of all, so the lower is left + right - peak. That lets each side's walls be added up on
// their own, with no need to know which is the lower where.

#include "problems/rain/steps.hpp"
#include "problems/require.hpp"
#include "upsolve/rain.hpp"

namespace upsolve::rain {
namespace {

/// Each column holds fewer than 2^31 cells, so the water on this many still fits the answer.
constexpr std::uint64_t kMostColumns = std::uint64_t{1} << 32;

void check_arguments(std::size_t columns, int lowest) {
  problems::require(columns <= kMostColumns, "rain: at most 2^32 columns are allowed");
  problems::require(lowest >= 0, "rain: a height must not be negative");
}

}  // namespace

Walls walls_around(std::span<const int> heights, std::size_t column) {
  return {.left = std::ranges::max(heights.first(column + 1)),
          .right = std::ranges::max(heights.subspan(column))};
}

std::int64_t solve(std::span<const int> heights) {
  Walls walls;
  int lowest = 0;
  std::uint64_t sum = 0;  // With two walls a column, it may need all 64 bits.
  for (std::size_t step = 0; step < heights.size(); ++step) {
    const int height = heights[step];
    walls.left = std::max(walls.left, height);
    walls.right = std::max(walls.right, heights[heights.size() - 1 - step]);
    lowest = std::min(lowest, height);
    sum += std::int64_t{walls.left} + walls.right - height;
  }
  check_arguments(heights.size(), lowest);
  const std::uint64_t peak = walls.left;
  return static_cast<std::int64_t>(sum - peak * heights.size());
}

std::int64_t scan(std::span<const int> heights) {
  check_arguments(heights.size(), heights.empty() ? 0 : std::ranges::min(heights));
  std::int64_t water = 0;
  for (std::size_t column = 0; column < heights.size(); ++column) {
    water += walls_around(heights, column).water_level() - heights[column];
  }
  return water;
}

}  // namespace upsolve::rain
