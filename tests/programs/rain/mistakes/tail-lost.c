// Wrong: fills a pool only on meeting a higher column.
#include <stdio.h>

int main(void) {
  int h, w, a[500], water = 0;
  scanf("%d %d", &h, &w);
  for (int i = 0; i < w; i++) scanf("%d", &a[i]);
  for (int left = 0, right = 1; right < w; right++) {
    if (a[right] <= a[left]) continue;
    for (int i = left + 1; i < right; i++) water += a[left] - a[i];
    left = right;
  }
  printf("%d\n", water);
  return 0;
}
