// Wrong: moves on upwards without looking at the brick that has just dropped into place.
#include <stdio.h>

int n, m, k, a[102][102];

void shoot(int j, int material) {
  for (int i = n; i >= 1; i--)
    if (a[i][j] == material)
      for (int above = i; above >= 1; above--) a[above][j] = a[above - 1][j];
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
