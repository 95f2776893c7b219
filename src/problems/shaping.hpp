#pragma once

// What the shapes of several problems draw with.

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "problems/built_in.hpp"

namespace upsolve::problems {

/// A number in low..high that is often one of the two ends, where mistakes gather.
int often_extreme(Random& random, int low, int high);

/// The same, within the bounds of a field.
int often_extreme(const Canvas& canvas, std::string_view field);

/// A field's value that is `target` or next to it, as far as the field's bounds allow.
int around(const Canvas& canvas, std::string_view field, int target);

/// `count` results of `draw()`, in order.
template <class Draw>
std::vector<int> list_of(int count, Draw draw) {
  std::vector<int> values(count);
  std::ranges::generate(values, draw);
  return values;
}

/// `count` numbers in low..high.
std::vector<int> random_list(Random& random, int count, int low, int high);

/// Leaves the values rising, falling or shuffled.
void put_in_some_order(Random& random, std::vector<int>& values);

/// The values of `head`, then those of `tail`.
Values joined(Values head, const std::vector<int>& tail);

struct Cell {
  int row = 0;
  int column = 0;

  std::array<Cell, 4> neighbours() const {
    return {{{row, column + 1}, {row + 1, column}, {row, column - 1}, {row - 1, column}}};
  }
};

/// A square grid that is being drawn.
class Board {
 public:
  Board(int side, int fill) : side_(side), cells_(side * side, fill) {}

  int side() const { return side_; }
  const std::vector<int>& cells() const { return cells_; }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < side_ && cell.column >= 0 && cell.column < side_;
  }
  int& operator[](Cell cell) { return cells_[cell.row * side_ + cell.column]; }
  int operator[](Cell cell) const { return cells_[cell.row * side_ + cell.column]; }

  Cell random_cell(Random& random) const;
  /// Sets `count` random cells, perhaps some of them twice.
  void scatter(Random& random, int count, int value);
  /// One of the eight ways to turn and mirror the board.
  Board turned(Random& random) const;

 private:
  int side_;
  std::vector<int> cells_;
};

}  // namespace upsolve::problems
