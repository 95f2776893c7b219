// Wrong: insists on exactly K intervals, each with a sensor, which fails when K > N.
// Fewest values: 3. One sensor and K = 2.
#include <stdio.h>
#include <stdlib.h>

#define INF 1000000000

int x[10000];
int length[1001];

int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
  int n, k;
  scanf("%d %d", &n, &k);
  for (int i = 0; i < n; i++) scanf("%d", &x[i]);
  qsort(x, n, sizeof(int), ascending);

  for (int used = 0; used <= k; used++) length[used] = used == 1 ? 0 : INF;
  for (int i = 1; i < n; i++) {
    for (int used = k; used >= 1; used--) {
      int stretched = length[used] + x[i] - x[i - 1];
      length[used] = stretched < length[used - 1] ? stretched : length[used - 1];
    }
  }
  printf("%d\n", length[k]);
  return 0;
}
