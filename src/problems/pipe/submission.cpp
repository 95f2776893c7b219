// Counts the sequences of pushes that end on each cell, by how the pipe then lies.

#include <iostream>
#include <vector>

struct Cell {
  bool free = false;
  int horizontal = 0;
  int vertical = 0;
  int diagonal = 0;

  int total() const { return horizontal + vertical + diagonal; }
};

int main() {
  int side = 0;
  std::cin >> side;
  // Row 0 and column 0 are a border of walls.
  std::vector<std::vector<Cell>> house(side + 1, std::vector<Cell>(side + 1));
  house[1][2].horizontal = 1;
  for (int row = 1; row <= side; ++row) {
    for (int column = 1; column <= side; ++column) {
      int wall = 0;
      std::cin >> wall;
      if (wall == 1) continue;
      Cell& here = house[row][column];
      const Cell& left = house[row][column - 1];
      const Cell& above = house[row - 1][column];
      here.free = true;
      here.horizontal += left.horizontal + left.diagonal;
      here.vertical = above.vertical + above.diagonal;
      if (left.free && above.free) here.diagonal = house[row - 1][column - 1].total();
    }
  }
  std::cout << house[side][side].total() << '\n';
}
