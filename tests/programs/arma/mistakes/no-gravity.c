// Wrong: destroys bricks, but nothing falls.
#include <stdio.h>

int wall[100][100];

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
    }
  }
  for (int row = 0; row < n; row++)
    for (int column = 0; column < m; column++)
      printf("%d%c", wall[row][column], column + 1 < m ? ' ' : '\n');
  return 0;
}
