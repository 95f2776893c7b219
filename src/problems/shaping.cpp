#include "problems/shaping.hpp"

#include <functional>

namespace upsolve::problems {

int often_extreme(Random& random, int low, int high) {
  const int anywhere = random.between(low, high);
  return random.pick({low, high, anywhere, anywhere});
}

int often_extreme(const Canvas& canvas, std::string_view field) {
  return often_extreme(canvas.random, canvas.lowest(field), canvas.highest(field));
}

int around(const Canvas& canvas, std::string_view field, int target) {
  return std::clamp(target + canvas.random.between(-1, 1), canvas.lowest(field),
                    canvas.highest(field));
}

std::vector<int> random_list(Random& random, int count, int low, int high) {
  return list_of(count, [&] { return random.between(low, high); });
}

void put_in_some_order(Random& random, std::vector<int>& values) {
  if (random.chance(60)) {
    random.shuffle(values);
    return;
  }
  std::ranges::sort(values);
  if (random.chance(50)) std::ranges::reverse(values);
}

Values joined(Values head, const std::vector<int>& tail) {
  head.insert(head.end(), tail.begin(), tail.end());
  return head;
}

Cell Board::random_cell(Random& random) const {
  const int row = random.between(0, side_ - 1);
  return {row, random.between(0, side_ - 1)};
}

void Board::scatter(Random& random, int count, int value) {
  for (int done = 0; done < count; ++done) (*this)[random_cell(random)] = value;
}

Board Board::turned(Random& random) const {
  const bool flip_rows = random.chance(50);
  const bool flip_columns = random.chance(50);
  const bool transpose = random.chance(50);
  Board result = *this;
  for (int row = 0; row < side_; ++row) {
    for (int column = 0; column < side_; ++column) {
      Cell from{flip_rows ? side_ - 1 - row : row, flip_columns ? side_ - 1 - column : column};
      if (transpose) std::swap(from.row, from.column);
      result[{row, column}] = (*this)[from];
    }
  }
  return result;
}

}  // namespace upsolve::problems
