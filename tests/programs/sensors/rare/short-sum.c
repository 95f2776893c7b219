// Wrong: the total length is kept in 16 bits.
// Fewest values: 4. One sensor has no gap; two that are 32768 apart overflow it.
#include <stdio.h>
#include <stdlib.h>

int x[10000], gap[10000];

int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
  int n, k;
  scanf("%d %d", &n, &k);
  for (int i = 0; i < n; i++) scanf("%d", &x[i]);
  qsort(x, n, sizeof(int), ascending);
  for (int i = 0; i + 1 < n; i++) gap[i] = x[i + 1] - x[i];
  qsort(gap, n - 1, sizeof(int), ascending);

  short length = 0;
  for (int i = 0; i < n - k; i++) length += gap[i];
  printf("%d\n", length);
  return 0;
}
