// Wrong: a shot destroys only the lowest brick of its material in each column.
#include <stdio.h>

int n, m, k, a[102][102];

void shoot(int j, int material) {
  int i = n;
  while (i >= 1 && a[i][j] != material) i--;
  for (; i >= 1; i--) a[i][j] = a[i - 1][j];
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
