// Wrong: the bricks gather at the top.
#include <stdio.h>

int n, m, k, a[102][102];

void shoot(int j, int material) {
  int next = 1;
  for (int i = 1; i <= n; i++)
    if (a[i][j] != material) a[next++][j] = a[i][j];
  while (next <= n) a[next++][j] = 0;
}

int main(void) {
  scanf("%d %d %d", &n, &m, &k);
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++) scanf("%d", &a[i][j]);
  for (int t = 0; t < k; t++) {
    int material;
    scanf("%d", &material);
    for (int j = 1; j <= m; j++) shoot(j, material);
  }
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) printf("%d ", a[i][j]);
    puts("");
  }
  return 0;
}
