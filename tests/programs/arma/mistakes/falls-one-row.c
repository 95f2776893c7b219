// Wrong: after a shot each brick sinks by a single row, however deep the hole.
#include <stdio.h>

int wall[100][100];

void fall(int n, int column) {
  for (int row = n - 1; row > 0; row--) {
    if (wall[row][column] == 0) {
      wall[row][column] = wall[row - 1][column];
      wall[row - 1][column] = 0;
    }
  }
}

int main(void) {
  int n, m, k;
  scanf("%d %d %d", &n, &m, &k);
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < m; column++) {
      int material;
      scanf("%d", &material);
      wall[row][column] = material;
    }
  }
  while (k--) {
    int shot;
    scanf("%d", &shot);
    for (int column = 0; column < m; column++) {
      for (int row = 0; row < n; row++)
        if (wall[row][column] == shot) wall[row][column] = 0;
      fall(n, column);
    }
  }
  for (int row = 0; row < n; row++)
    for (int column = 0; column < m; column++)
      printf("%d%c", wall[row][column], column + 1 < m ? ' ' : '\n');
  return 0;
}
