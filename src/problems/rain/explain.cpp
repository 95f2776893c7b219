// The water fills in from the left, each column up to the lower of its two walls.

#include <algorithm>

#include "problems/explaining.hpp"
#include "problems/folder.hpp"
#include "problems/rain/problem.hpp"
#include "problems/rain/steps.hpp"
#include "support/translation.hpp"

namespace upsolve::rain {
namespace {

enum RainRole : model::RoleIndex { kBlockRole, kWaterRole, kWallRole, kLevelRole };

std::vector<model::Role> legend() {
  using enum model::Tone;
  return {{std::string(tr("block")), '#', solid},
          {std::string(tr("water")), '~', flow},
          {std::string(tr("a wall of this column")), 'W', focus},
          {std::string(tr("the height of a wall")), '-', focus}};
}

/// The scale ends at the highest column, since no water stands above that.
model::Bars dry_world(std::span<const int> heights) {
  model::Bars picture{.top = std::max(1, std::ranges::max(heights)),
                      .label_heading = std::string(tr("height")),
                      .name_heading = std::string(tr("column"))};
  for (const int height : heights) {
    picture.bars.push_back({.label = std::to_string(height),
                            .parts = {{.role = kBlockRole, .size = height}},
                            .name = std::to_string(picture.bars.size() + 1)});
  }
  return picture;
}

model::Bars with_walls(model::Bars picture, std::span<const int> heights, std::size_t column) {
  const Walls walls = walls_around(heights, column);
  std::size_t left = column;
  while (heights[left] != walls.left) --left;
  std::size_t right = column;
  while (heights[right] != walls.right) ++right;

  picture.bars[left].parts.front().role = kWallRole;
  picture.bars[right].parts.front().role = kWallRole;
  picture.bars[column].parts.back().highlighted = true;
  picture.markers = {{kLevelRole, walls.left, left, column, tr("left wall {}", walls.left)},
                     {kLevelRole, walls.right, column, right, tr("right wall {}", walls.right)}};
  return picture;
}

/// `subject` is what the sentence calls the column.
std::string column_story(const std::string& subject, std::span<const int> heights,
                         std::size_t column) {
  const Walls walls = walls_around(heights, column);
  const int height = heights[column];
  if (walls.water_level() != height) {
    return tr(
        "{0} is {1} high between walls of {2} and {3}, so water rises to {4} and it holds {4} - "
        "{1} = {5}",
        subject, height, walls.left, walls.right, walls.water_level(),
        walls.water_level() - height);
  }
  if (walls.left == walls.right) {
    return tr("{} is {} high and nothing on either side is higher, so the water runs off", subject,
              height);
  }
  if (walls.left == height) {
    return tr("{} is {} high and nothing on its left is higher, so the water runs off", subject,
              height);
  }
  return tr("{} is {} high and nothing on its right is higher, so the water runs off", subject,
            height);
}

std::string filling_caption(std::span<const int> heights, problems::Batch columns,
                            std::int64_t water) {
  if (columns.size() == 1) {
    const std::string subject = tr("Column {}", columns.last + 1);
    return tr("{} (total {}).", column_story(subject, heights, columns.last), water);
  }
  return tr("Columns {} to {} are filled; {} (total {}).", columns.first + 1, columns.last + 1,
            column_story(std::string(tr("the last")), heights, columns.last), water);
}

}  // namespace

model::Explanation explain(const format::Input& input) {
  const std::span<const int> heights = input.values("height");
  model::Bars picture = dry_world(heights);
  std::vector<model::Step> steps = {
      {tr("Rain falls on {} of blocks in a world {} high.",
          tr_counted(std::ssize(heights), "column"), input.number("h")),
       {picture}}};

  std::int64_t water = 0;
  const auto batches = problems::batches(heights.size(), 2 * heights.size());
  for (const problems::Batch& columns : batches) {
    for (std::size_t column = columns.first; column <= columns.last; ++column) {
      const int depth = walls_around(heights, column).water_level() - heights[column];
      water += depth;
      if (depth == 0) continue;
      picture.bars[column].parts.push_back(
          {.role = kWaterRole, .size = depth, .label = std::to_string(depth)});
    }
    steps.push_back(
        {filling_caption(heights, columns, water), {with_walls(picture, heights, columns.last)}});
  }

  steps.push_back(
      {water == 0 ? std::string(tr("No column has a higher one on both sides, so the answer is 0."))
                  : tr("Adding up the water on every column, the answer is {}.", water),
       {picture}});
  return {legend(), std::move(steps), problems::answer_line(water),
          problems::grouping_note(batches, "column")};
}

}  // namespace upsolve::rain
