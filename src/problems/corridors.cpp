#include "problems/corridors.hpp"

namespace upsolve::problems {
namespace {

/// A corridor that is being dug from the top-left corner.
class Digger {
 public:
  explicit Digger(int side) : dug_(side, 0) { dig({0, 0}); }

  const Corridor& corridor() const { return corridor_; }
  Cell end() const { return corridor_.back(); }

  /// Whether a neighbour of the end touches nothing else of the corridor.
  bool can_dig(Cell cell) const {
    if (!dug_.contains(cell) || dug_[cell] != 0) return false;
    return std::ranges::count_if(cell.neighbours(), [&](Cell neighbour) {
             return dug_.contains(neighbour) && dug_[neighbour] != 0;
           }) == 1;
  }

  void dig(Cell cell) {
    dug_[cell] = 1;
    corridor_.push_back(cell);
  }

  void step_back() {
    dug_[end()] = 0;
    corridor_.pop_back();
  }

 private:
  Board dug_;
  Corridor corridor_;
};

/// A depth-first search that always tries the cell nearest to the first corner, and so packs each
/// flight of steps against the one before.
void dig_diagonally(Digger& digger, format::Random& random, int& steps_left, Corridor& longest) {
  std::array<Cell, 4> ways = digger.end().neighbours();
  random.shuffle(ways);
  std::ranges::stable_sort(ways, {}, [](Cell cell) { return cell.row + cell.column; });
  for (const Cell way : ways) {
    if (steps_left == 0 || !digger.can_dig(way)) continue;
    --steps_left;
    digger.dig(way);
    dig_diagonally(digger, random, steps_left, longest);
    digger.step_back();
  }
  if (digger.corridor().size() > longest.size()) longest = digger.corridor();
}

}  // namespace

Corridor serpentine(int side) {
  Corridor corridor;
  for (int row = 0; row < side; ++row) {
    const bool rightwards = row % 4 < 2;
    for (int step = row % 2 == 0 ? 0 : side - 1; step < side; ++step) {
      corridor.push_back({row, rightwards ? step : side - 1 - step});
    }
  }
  return corridor;
}

Corridor spiral(int side) {
  Digger digger(side);
  for (int heading = 0;; heading = (heading + 1) % 4) {
    const auto ahead = [&] { return digger.end().neighbours()[heading]; };
    if (!digger.can_dig(ahead())) return digger.corridor();
    while (digger.can_dig(ahead())) digger.dig(ahead());
  }
}

Corridor staircase(int side, format::Random& random) {
  Digger digger(side);
  Corridor longest;
  int steps_left = 8 * side * side;
  dig_diagonally(digger, random, steps_left, longest);
  return longest;
}

}  // namespace upsolve::problems
