#include <cstdio>

int n, house[18][18];

int routes(int row, int column, char lying) {
  if (row == n - 1 && column == n - 1) return 1;
  bool right = column + 1 < n && !house[row][column + 1];
  bool down = row + 1 < n && !house[row + 1][column];
  int count = 0;
  if (right && lying != '|') count += routes(row, column + 1, '-');
  if (down && lying != '-') count += routes(row + 1, column, '|');
  if (right && down && !house[row + 1][column + 1]) count += routes(row + 1, column + 1, '\\');
  return count;
}

int main() {
  scanf("%d", &n);
  for (int cell = 0; cell < n * n; cell++) scanf("%d", &house[cell / n][cell % n]);
  printf("%d\n", routes(0, 1, '-'));
}
