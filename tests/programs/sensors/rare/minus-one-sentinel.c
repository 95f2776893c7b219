// Wrong: -1 stands for "no sensor yet", but it is a position too.
// Fewest values: 4. It loses the gap that follows a sensor at -1, so it needs two sensors.
#include <stdio.h>
#include <stdlib.h>

int x[10000], gap[10000];

int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
  int n, k;
  scanf("%d %d", &n, &k);
  for (int i = 0; i < n; i++) scanf("%d", &x[i]);
  qsort(x, n, sizeof(int), ascending);
  int gaps = 0, previous = -1;
  for (int i = 0; i < n; i++) {
    if (previous != -1) gap[gaps++] = x[i] - previous;
    previous = x[i];
  }
  qsort(gap, gaps, sizeof(int), ascending);

  int length = 0;
  for (int i = 0; i < gaps - (k - 1); i++) length += gap[i];
  printf("%d\n", length);
  return 0;
}
