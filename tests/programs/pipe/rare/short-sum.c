// Wrong: the total is kept in 16 bits.
// Fewest values: 170. It needs more than 32767 routes. Walls only take routes away, and the empty
// house has 29931 at N = 12 and 97314 at N = 13.
#include <stdio.h>

int wall[17][17];
int across[17][17], down[17][17], diagonal[17][17];

int main(void) {
  int n;
  scanf("%d", &n);
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= n; c++) scanf("%d", &wall[r][c]);

  for (int c = 2; c <= n && !wall[1][c]; c++) across[1][c] = 1;
  for (int r = 2; r <= n; r++) {
    for (int c = 3; c <= n; c++) {
      if (wall[r][c]) continue;
      across[r][c] = across[r][c - 1] + diagonal[r][c - 1];
      down[r][c] = down[r - 1][c] + diagonal[r - 1][c];
      if (wall[r - 1][c] || wall[r][c - 1]) continue;
      diagonal[r][c] = across[r - 1][c - 1] + down[r - 1][c - 1] + diagonal[r - 1][c - 1];
    }
  }
  short routes = across[n][n] + down[n][n] + diagonal[n][n];
  printf("%d\n", routes);
  return 0;
}
