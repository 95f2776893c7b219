// Wrong: counts the distance to the level, from above as from below.
#include <stdio.h>

int main(void) {
  int h, w, a[500], water = 0;
  scanf("%d %d", &h, &w);
  for (int i = 0; i < w; i++) scanf("%d", &a[i]);
  for (int i = 1; i < w - 1; i++) {
    int left = 0, right = 0;
    for (int j = 0; j <= i; j++)
      if (a[j] > left) left = a[j];
    for (int j = i + 1; j < w; j++)
      if (a[j] > right) right = a[j];
    int level = left < right ? left : right;
    water += level > a[i] ? level - a[i] : a[i] - level;
  }
  printf("%d\n", water);
  return 0;
}
