// Programs count the water column by column, pool by pool or row by row, and each way has its own
// mistakes.

#include <algorithm>
#include <limits>
#include <utility>

#include "problems/predicting.hpp"
#include "problems/rain/problem.hpp"
#include "upsolve/rain.hpp"

namespace upsolve::rain {
namespace {

using problems::prints;

/// Where a program looks for a column's wall on one side.
enum class Look { from_column, beyond_column, next_column, nowhere };

/// What it makes of a column that stands above the level.
enum class Excess { ignored, subtracted, added };

struct Habits {
  Look left = Look::from_column;
  Look right = Look::from_column;
  Excess excess = Excess::ignored;
  bool with_ends = false;  ///< It also visits the first and the last column.
};

/// The wall that each column finds among those before it. Where there is none, its height is 0.
std::vector<int> walls_before(std::span<const int> heights, Look look) {
  std::vector<int> walls;
  int highest = 0;
  int previous = 0;
  for (const int height : heights) {
    if (look == Look::from_column) walls.push_back(std::max(highest, height));
    if (look == Look::beyond_column) walls.push_back(highest);
    if (look == Look::next_column) walls.push_back(previous);
    if (look == Look::nowhere) walls.push_back(std::numeric_limits<int>::max());
    highest = std::max(highest, height);
    previous = height;
  }
  return walls;
}

model::Prediction column_by_column(const format::Input& input, const Habits& habits) {
  const std::span<const int> heights = input.values("height");
  const std::vector<int> left = walls_before(heights, habits.left);
  std::vector<int> right =
      walls_before(std::vector(heights.rbegin(), heights.rend()), habits.right);
  std::ranges::reverse(right);

  std::int64_t water = 0;
  const std::size_t margin = habits.with_ends ? 0 : 1;
  for (std::size_t column = margin; column + margin < heights.size(); ++column) {
    const int depth = std::min(left[column], right[column]) - heights[column];
    if (depth >= 0 || habits.excess == Excess::subtracted) {
      water += depth;
    } else if (habits.excess == Excess::added) {
      water -= depth;
    }
  }
  return prints(water);
}

/// A column can stand above the level only if at least one of its walls leaves it out.
std::vector<Habits> ways_to_count(Excess excess) {
  std::vector<Habits> ways;
  for (const bool with_ends : {false, true}) {
    ways.push_back({Look::beyond_column, Look::beyond_column, excess, with_ends});
    ways.push_back({Look::beyond_column, Look::from_column, excess, with_ends});
    ways.push_back({Look::from_column, Look::beyond_column, excess, with_ends});
  }
  return ways;
}

enum class Closer { as_high, higher };

/// A pool counts only once a column closes it that measures up to its left wall.
model::Prediction pool_by_pool(const format::Input& input, const Closer& closer) {
  std::int64_t water = 0;
  std::int64_t pool = 0;
  int wall = 0;
  for (const int height : input.values("height")) {
    if (height > wall || (height == wall && closer == Closer::as_high)) {
      water += std::exchange(pool, 0);
      wall = height;
    } else {
      pool += wall - height;
    }
  }
  return prints(water);
}

enum class Top { world, tallest_column };

/// The rows below the top one hold what they would if the columns were cut off there.
model::Prediction without_top_row(const format::Input& input, const Top& top) {
  const std::span<const int> heights = input.values("height");
  const int top_row = top == Top::world ? input.number("h") : std::ranges::max(heights);
  std::vector<int> cut_off;
  for (const int height : heights) cut_off.push_back(std::max(0, std::min(height, top_row - 1)));
  return prints(solve(cut_off));
}

}  // namespace

std::vector<problems::Mistake> mistakes() {
  using problems::variants;
  return {
      {"negative-water", "A column that stands above the water level takes water off the total.",
       variants(column_by_column, ways_to_count(Excess::subtracted))},
      {"absolute-depth",
       "A column that stands above the water level adds what sticks out as if it were water.",
       variants(column_by_column, ways_to_count(Excess::added))},
      {"one-wall-only",
       "The water rises to the highest column on one side, with nothing to hold it on the other.",
       variants(column_by_column, {{.right = Look::nowhere},
                                   {.right = Look::nowhere, .with_ends = true},
                                   {.left = Look::nowhere},
                                   {.left = Look::nowhere, .with_ends = true}})},
      {"neighbours-as-walls",
       "Only the two adjacent columns hold water in, so a wider pool drains away.",
       variants(column_by_column, {{.left = Look::next_column, .right = Look::next_column}})},
      {"tail-lost", "The water to the right of the highest column is never counted.",
       variants(pool_by_pool, {Closer::as_high, Closer::higher})},
      {"top-row-missed", "The water in the top row is never counted.",
       variants(without_top_row, {Top::world, Top::tallest_column})},
  };
}

}  // namespace upsolve::rain
