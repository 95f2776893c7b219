#include "problems/arma/problem.hpp"
#include "problems/shaping.hpp"

namespace upsolve::arma {
namespace {

using problems::Canvas;
using problems::Values;

struct Extent {
  int rows;
  int columns;

  int cells() const { return rows * columns; }
};

/// Square, tall or wide, since programs mix up the two sides.
Extent some_extent(const Canvas& canvas) {
  const int rows = problems::often_extreme(canvas.random, 1, canvas.sized("n"));
  const int columns = problems::often_extreme(canvas.random, 1, canvas.sized("m"));
  return canvas.random.pick<Extent>(
      {{canvas.sized("n"), columns}, {canvas.sized("n"), columns}, {rows, canvas.sized("m")}});
}

/// Different materials, often with the lowest and the highest among the first.
std::vector<int> palette(const Canvas& canvas, int count) {
  std::vector<int> materials;
  while (std::ssize(materials) < count) {
    const int material = problems::often_extreme(canvas, "wall");
    if (std::ranges::count(materials, material) == 0) materials.push_back(material);
  }
  return materials;
}

std::vector<int> picks(const Canvas& canvas, int count, std::span<const int> materials) {
  return problems::list_of(count, [&] { return canvas.random.pick(materials); });
}

Values siege(Extent extent, const std::vector<int>& bricks, const std::vector<int>& shots) {
  return problems::joined(
      problems::joined({extent.rows, extent.columns, std::ssize(shots)}, bricks), shots);
}

/// So few materials that targets lie on one another. Some always survive.
Values stacked_targets(const Canvas& canvas) {
  const Extent extent = some_extent(canvas);
  std::vector<int> materials = palette(canvas, canvas.random.between(2, 5));
  const std::vector<int> bricks = picks(canvas, extent.cells(), materials);
  materials.resize(canvas.random.between<std::size_t>(1, materials.size() - 1));
  return siege(extent, bricks, materials);
}

/// One shot takes away the lower rows, and the mixed bricks on top fall a long way.
Values long_fall(const Canvas& canvas) {
  const Extent extent = some_extent(canvas);
  const std::vector<int> materials = palette(canvas, 6);
  const int top_rows = problems::often_extreme(canvas.random, 1, std::max(1, extent.rows - 1));
  std::vector<int> bricks =
      picks(canvas, top_rows * extent.columns, std::span(materials).subspan(1));
  bricks.resize(extent.cells(), materials.front());
  return siege(extent, bricks, {materials.front()});
}

/// Whole rows, whole columns or diagonals of one material.
Values stripes(const Canvas& canvas) {
  const Extent extent = some_extent(canvas);
  const std::vector<int> materials = palette(canvas, canvas.random.between(2, 4));
  const int row_step = canvas.random.between(0, 1);
  const int column_step = canvas.random.between(1 - row_step, 1);
  std::vector<int> bricks;
  for (int row = 0; row < extent.rows; ++row) {
    for (int column = 0; column < extent.columns; ++column) {
      bricks.push_back(materials[(row * row_step + column * column_step) % materials.size()]);
    }
  }
  return siege(extent, bricks, picks(canvas, canvas.random.between(1, 2), materials));
}

Values everything_destroyed(const Canvas& canvas) {
  const Extent extent = some_extent(canvas);
  const std::vector<int> materials =
      palette(canvas, problems::often_extreme(canvas.random, 1, canvas.sized("k")));
  return siege(extent, picks(canvas, extent.cells(), materials), materials);
}

/// Here the size is the number of shots. They repeat or miss, and one alone, often the first or the
/// last, hits a material of its own.
Values wasted_shots(const Canvas& canvas) {
  const Extent extent = canvas.random.pick<Extent>({{1, 1}, {3, 2}, some_extent(canvas)});
  const std::vector<int> materials = palette(canvas, 6);
  const std::vector<int> bricks = picks(canvas, extent.cells(), std::span(materials).first(3));
  std::vector<int> shots = picks(canvas, canvas.sized("k"), std::span(materials).subspan(2));
  if (canvas.random.chance(80)) {
    shots[problems::often_extreme(canvas.random, 0, canvas.sized("k") - 1)] = bricks.back();
  }
  return siege(extent, bricks, shots);
}

/// Every shot hits and bricks keep falling: the worst case of moving them one row at a time.
Values every_shot_hits(const Canvas& canvas) {
  const Extent extent{canvas.sized("n"), canvas.sized("m")};
  std::vector<int> materials = palette(canvas, 2 * canvas.sized("k"));
  canvas.random.shuffle(materials);
  const std::vector<int> bricks = picks(canvas, extent.cells(), materials);
  materials.resize(canvas.sized("k"));
  return siege(extent, bricks, materials);
}

}  // namespace

std::vector<problems::Shape> shapes() {
  return {
      {"stacked-targets", stacked_targets},
      {"long-fall", long_fall},
      {"stripes", stripes},
      {"everything-destroyed", everything_destroyed},
      {"wasted-shots", wasted_shots},
      {.name = "every-shot-hits", .draw = every_shot_hits, .slow = true},
  };
}

}  // namespace upsolve::arma
