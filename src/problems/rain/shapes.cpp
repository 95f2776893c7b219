#include "problems/rain/problem.hpp"
#include "problems/shaping.hpp"

namespace upsolve::rain {
namespace {

using problems::Canvas;
using problems::Values;

/// As high as allowed, so that few columns hold much water, or low, so that heights tie.
int world_height(const Canvas& canvas) {
  const int low = canvas.random.between(2, 9);
  const int any = canvas.random.between(canvas.lowest("h"), canvas.highest("h"));
  return canvas.random.pick({canvas.highest("h"), low, any});
}

Values world(const Canvas& canvas, int height, std::vector<int> stacks) {
  if (canvas.random.chance(50)) std::ranges::reverse(stacks);
  return problems::joined({height, std::ssize(stacks)}, stacks);
}

/// The most water that the width allows, or a cell or two less.
Values deepest_basin(const Canvas& canvas) {
  const int height = canvas.highest("h");
  std::vector<int> stacks(canvas.sized("w"), 0);
  if (canvas.random.chance(25))
    stacks[canvas.random.below(stacks.size())] = canvas.random.between(1, 2);
  stacks.front() = stacks.back() = height;
  return world(canvas, height, stacks);
}

Values uneven_basin(const Canvas& canvas) {
  const int height = world_height(canvas);
  const int floor = problems::often_extreme(canvas.random, 0, height / 2);
  std::vector<int> stacks = problems::random_list(canvas.random, canvas.sized("w"), 0, floor);
  stacks.front() = height;
  stacks.back() = problems::often_extreme(canvas.random, floor, height);
  return world(canvas, height, stacks);
}

/// Two staircases that meet in a valley or on a peak. Either may be missing.
Values staircases(const Canvas& canvas) {
  const int height = world_height(canvas);
  std::vector<int> stacks = problems::random_list(canvas.random, canvas.sized("w"), 0, height);
  const auto turn = stacks.begin() + problems::often_extreme(canvas.random, 0, canvas.sized("w"));
  std::sort(stacks.begin(), turn);
  std::sort(turn, stacks.end());
  if (canvas.random.chance(60)) {
    std::reverse(stacks.begin(), turn);
  } else {
    std::reverse(turn, stacks.end());
  }
  return world(canvas, height, stacks);
}

/// Pools between teeth that are level, or that sink one after another.
Values comb(const Canvas& canvas) {
  const int height = world_height(canvas);
  const int spacing = canvas.random.between(2, 4);
  const int drop = canvas.random.between(0, 2);
  std::vector<int> stacks(canvas.sized("w"), 0);
  for (int column = 0; column < std::ssize(stacks); column += spacing) {
    stacks[column] = std::max(1, height - drop * column / spacing);
  }
  return world(canvas, height, stacks);
}

Values plateaus(const Canvas& canvas) {
  const int height = world_height(canvas);
  const int change_percent = canvas.random.pick({5, 30, 60});
  int level = problems::often_extreme(canvas.random, 0, height);
  return world(canvas, height, problems::list_of(canvas.sized("w"), [&] {
                 if (canvas.random.chance(change_percent)) {
                   level = problems::often_extreme(canvas.random, 0, height);
                 }
                 return level;
               }));
}

/// A few towers, often equally high, on low ground: pools that are wide and nested.
Values towers(const Canvas& canvas) {
  const int height = world_height(canvas);
  std::vector<int> stacks = problems::random_list(canvas.random, canvas.sized("w"), 0, height / 3);
  for (int left = canvas.random.between(2, 5); left > 0; --left) {
    const int tower = problems::often_extreme(canvas.random, height / 2, height);
    stacks[canvas.random.below(stacks.size())] = tower;
  }
  return world(canvas, height, stacks);
}

/// All the water is in the top two rows.
Values puddles_on_top(const Canvas& canvas) {
  const int height = world_height(canvas);
  return world(
      canvas, height,
      problems::random_list(canvas.random, canvas.sized("w"), std::max(0, height - 2), height));
}

}  // namespace

std::vector<problems::Shape> shapes() {
  return {
      {"deepest-basin", deepest_basin},
      {"uneven-basin", uneven_basin},
      {"staircases", staircases},
      {"comb", comb},
      {"plateaus", plateaus},
      {"towers", towers},
      {"puddles-on-top", puddles_on_top},
  };
}

}  // namespace upsolve::rain
