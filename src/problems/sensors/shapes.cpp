#include "problems/sensors/problem.hpp"
#include "problems/shaping.hpp"

namespace upsolve::sensors {
namespace {

using problems::Canvas;
using problems::Values;

Values road(const Canvas& canvas, int intervals, std::vector<int> positions) {
  problems::put_in_some_order(canvas.random, positions);
  return problems::joined({std::ssize(positions), intervals}, positions);
}

/// Fewer intervals than sensors where that is possible, or the answer would be 0.
int scarce_intervals(const Canvas& canvas) {
  const int most = std::clamp(canvas.sized("n") - 1, 1, canvas.highest("k"));
  return problems::often_extreme(canvas.random, 1, most);
}

/// Positions on one side of zero or on both, of any number of digits.
std::vector<int> anywhere(const Canvas& canvas, int count) {
  const int reach = canvas.random.pick({12, 150, 40'000, canvas.highest("x")});
  const int side = canvas.random.between(-1, 1);
  return problems::random_list(canvas.random, count, side > 0 ? 0 : -reach, side < 0 ? -1 : reach);
}

/// Sensors at both ends of the line: with one interval, the greatest answer.
Values widest_spread(const Canvas& canvas) {
  std::vector<int> positions =
      problems::list_of(canvas.sized("n"), [&] { return problems::often_extreme(canvas, "x"); });
  positions.front() = canvas.lowest("x");
  positions.back() = canvas.highest("x");
  return road(canvas, canvas.random.pick({1, 1, 2}), positions);
}

Values k_around_n(const Canvas& canvas) {
  const int count = canvas.sized("n");
  const int target = canvas.random.pick({count - 1, count, count + 2, 2 * count});
  const int intervals = problems::around(canvas, "k", target);
  return road(canvas, intervals, anywhere(canvas, count));
}

/// Many sensors on few spots, and about one interval a spot.
Values duplicates(const Canvas& canvas) {
  const int count = canvas.sized("n");
  const int spot_count = problems::often_extreme(canvas.random, 1, (count + 1) / 2);
  const std::vector<int> spots = anywhere(canvas, spot_count);
  const int intervals = canvas.random.chance(60) ? problems::around(canvas, "k", spot_count)
                                                 : scarce_intervals(canvas);
  return road(canvas, intervals,
              problems::list_of(count, [&] { return canvas.random.pick(spots); }));
}

/// Gaps of one or two widths, so that the widest ones tie.
Values equal_gaps(const Canvas& canvas) {
  const int count = canvas.sized("n");
  const int length = canvas.highest("x") - canvas.lowest("x");
  const int wide = problems::often_extreme(canvas.random, 1, length / std::max(1, count - 1));
  const int narrow = canvas.random.pick({wide, wide, wide - 1, 1});
  int next = problems::often_extreme(canvas.random, canvas.lowest("x"),
                                     canvas.highest("x") - wide * (count - 1));
  const std::vector<int> positions = problems::list_of(count, [&] {
    return std::exchange(next, next + canvas.random.pick({wide, narrow}));
  });
  return road(canvas, scarce_intervals(canvas), positions);
}

/// Tight groups far apart, and about one interval a group.
Values clusters(const Canvas& canvas) {
  const int count = canvas.sized("n");
  const int group_count = canvas.random.between(1, std::min((count + 1) / 2, canvas.highest("k")));
  const std::vector<int> centres =
      problems::list_of(group_count, [&] { return problems::often_extreme(canvas, "x"); });
  const int radius = canvas.random.pick({2, 20, 500});
  const std::vector<int> positions = problems::list_of(count, [&] {
    const int centre = canvas.random.pick(centres);
    return problems::around(canvas, "x", centre + canvas.random.between(-radius, radius));
  });
  return road(canvas, problems::around(canvas, "k", group_count), positions);
}

Values few_intervals(const Canvas& canvas) {
  const int intervals = scarce_intervals(canvas);
  return road(canvas, intervals, anywhere(canvas, canvas.sized("n")));
}

/// Scattered sensors and nearly all the cuts that still leave something to cover: the worst case of
/// searching for each cut afresh, and of a table of n x k entries.
Values most_cuts(const Canvas& canvas) {
  const int count = canvas.sized("n");
  return problems::joined(
      {count, std::clamp(count - 1, 1, canvas.highest("k"))},
      problems::random_list(canvas.random, count, canvas.lowest("x"), canvas.highest("x")));
}

}  // namespace

std::vector<problems::Shape> shapes() {
  return {
      {"widest-spread", widest_spread},
      {"k-around-n", k_around_n},
      {"duplicates", duplicates},
      {"equal-gaps", equal_gaps},
      {"clusters", clusters},
      {"few-intervals", few_intervals},
      {.name = "most-cuts", .draw = most_cuts, .slow = true},
  };
}

}  // namespace upsolve::sensors
