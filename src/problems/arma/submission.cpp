// The order of the shots does not matter: the bricks that none hits sink within their columns.

#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

int main() {
  int rows = 0;
  int columns = 0;
  int shots = 0;
  std::cin >> rows >> columns >> shots;
  std::vector<std::vector<int>> wall(rows, std::vector<int>(columns));
  for (auto& row : wall) {
    for (int& brick : row) std::cin >> brick;
  }
  std::vector<int> targets(shots);
  for (int& material : targets) std::cin >> material;

  for (int column = 0; column < columns; ++column) {
    int landing = rows - 1;
    for (int row = rows - 1; row >= 0; --row) {
      const int brick = std::exchange(wall[row][column], 0);
      if (std::count(targets.begin(), targets.end(), brick) == 0) wall[landing--][column] = brick;
    }
  }
  for (const auto& row : wall) {
    for (int column = 0; column < columns; ++column) {
      std::cout << row[column] << (column + 1 < columns ? ' ' : '\n');
    }
  }
}
