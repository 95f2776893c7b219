// Wrong: leaves out K gaps, which makes K + 1 intervals.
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

  int length = 0;
  for (int i = 0; i < n - 1 - k; i++) length += gap[i];
  printf("%d\n", length);
  return 0;
}
