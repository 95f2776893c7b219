// The baseline for arma: mark the materials that are shot at, then compact each column once.

#include <cstdio>
#include <vector>

int main() {
  int rows = 0;
  int columns = 0;
  int shots = 0;
  std::scanf("%d %d %d", &rows, &columns, &shots);
  std::vector<int> wall(rows * columns);
  for (int& brick : wall) std::scanf("%d", &brick);
  std::vector<bool> shot(1'000'001);
  for (int material = 0; shots-- > 0; shot[material] = true) std::scanf("%d", &material);

  for (int column = 0; column < columns; ++column) {
    int landing = rows - 1;
    for (int row = rows - 1; row >= 0; --row) {
      const int brick = wall[row * columns + column];
      if (!shot[brick]) wall[landing-- * columns + column] = brick;
    }
    while (landing >= 0) wall[landing-- * columns + column] = 0;
  }

  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      std::printf(column + 1 < columns ? "%d " : "%d\n", wall[row * columns + column]);
    }
  }
}
