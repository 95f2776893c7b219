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

/// Walls on every third diagonal leave flights of steps between them. How best to turn from one
/// flight into the next differs along the edges, so a short depth-first search finds the turns.
class StaircaseSearch {
 public:
  StaircaseSearch(int side, int wall_diagonal, Random& random)
      : digger_(side),
        side_(side),
        wall_diagonal_(wall_diagonal),
        random_(random),
        steps_left_(2 * side * side + 200) {
    explore();
  }

  const Corridor& longest() const { return longest_; }

 private:
  static int diagonal_of(Cell cell) { return cell.row + cell.column; }

  bool on_edge(Cell cell) const {
    return std::min(cell.row, cell.column) == 0 || std::max(cell.row, cell.column) == side_ - 1;
  }

  bool stays_wall(Cell cell) const {
    return !on_edge(cell) && diagonal_of(cell) % 3 == wall_diagonal_;
  }

  void explore() {
    std::array<Cell, 4> ways = digger_.end().neighbours();
    random_.shuffle(ways);
    // Finish a flight before moving on, and do not run along the edge past the next one.
    std::ranges::stable_sort(ways, {},
                             [&](Cell way) { return std::pair(diagonal_of(way), on_edge(way)); });
    for (const Cell way : ways) {
      if (steps_left_ == 0 || stays_wall(way) || !digger_.can_dig(way)) continue;
      --steps_left_;
      digger_.dig(way);
      explore();
      digger_.step_back();
    }
    if (digger_.corridor().size() > longest_.size()) longest_ = digger_.corridor();
  }

  Digger digger_;
  int side_;
  int wall_diagonal_;
  Random& random_;
  int steps_left_;
  Corridor longest_;
};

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

Corridor staircase(int side, Random& random) {
  Corridor longest;
  // On a small grid, a search with no walls laid down often packs the corners better.
  constexpr int kNoDiagonal = -1;
  for (const int wall_diagonal : {0, 1, 2, kNoDiagonal}) {
    const StaircaseSearch search(side, wall_diagonal, random);
    if (search.longest().size() > longest.size()) longest = search.longest();
  }
  return longest;
}

}  // namespace upsolve::problems
