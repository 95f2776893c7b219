// Wrong: a material is stored in 8 bits.
// Fewest values: 5. One brick above 255 and one shot that misses it.
#include <stdio.h>

unsigned char wall[100][100];

void fall(int n, int column) {
  int bottom = n - 1;
  for (int row = n - 1; row >= 0; row--) {
    int brick = wall[row][column];
    wall[row][column] = 0;
    if (brick != 0) wall[bottom--][column] = brick;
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
