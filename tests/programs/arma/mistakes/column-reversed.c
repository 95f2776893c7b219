// Wrong: reads the survivors downwards and lays them upwards.
#include <stdio.h>

int n, m, k, a[102][102];

void shoot(int j, int material) {
  int kept[102] = {0}, count = 0;
  for (int i = 1; i <= n; i++)
    if (a[i][j] != 0 && a[i][j] != material) kept[count++] = a[i][j];
  for (int i = 0; i < n; i++) a[n - i][j] = kept[i];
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
