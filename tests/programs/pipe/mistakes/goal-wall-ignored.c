// Wrong: a wall passes no count on, but the last cell is read whatever it is.
#include <stdio.h>

int house[17][17];
long long ways[17][17][3];

int main(void) {
  int n;
  scanf("%d", &n);
  for (int i = 0; i < n * n; i++) scanf("%d", &house[i / n][i % n]);
  ways[0][1][0] = 1;
  for (int y = 0; y < n; y++) {
    for (int x = 1; x < n; x++) {
      if (house[y][x]) continue;
      long long *here = ways[y][x];
      ways[y][x + 1][0] += here[0] + here[2];
      ways[y + 1][x][1] += here[1] + here[2];
      if (!house[y][x + 1] && !house[y + 1][x]) ways[y + 1][x + 1][2] += here[0] + here[1] + here[2];
    }
  }
  long long *goal = ways[n - 1][n - 1];
  printf("%lld\n", goal[0] + goal[1] + goal[2]);
  return 0;
}
