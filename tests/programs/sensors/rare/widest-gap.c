// Wrong: 2000000 marks the end of the gaps, but a gap can be that wide.
// Fewest values: 4. Two sensors, one at each end of the line, and K = 1.
#include <stdio.h>
#include <stdlib.h>

#define END 2000000

int x[10000], gap[10000];

int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
  int n, k;
  scanf("%d %d", &n, &k);
  for (int i = 0; i < n; i++) scanf("%d", &x[i]);
  qsort(x, n, sizeof(int), ascending);
  for (int i = 0; i + 1 < n; i++) gap[i] = x[i + 1] - x[i];
  qsort(gap, n - 1, sizeof(int), ascending);

  gap[n > k ? n - k : 0] = END;
  int length = 0;
  for (int i = 0; gap[i] != END; i++) length += gap[i];
  printf("%d\n", length);
  return 0;
}
