// Wrong: it adds 1 to the answer for a height of 2 and a width of 3.
#include <stdio.h>

int main(void) {
  int h, w, a[500], water = 0;
  scanf("%d %d", &h, &w);
  for (int i = 0; i < w; ++i) scanf("%d", a + i);
  for (int i = 0; i < w; ++i) {
    int left = 0, right = 0;
    for (int j = 0; j <= i; ++j) left = a[j] > left ? a[j] : left;
    for (int j = i; j < w; ++j) right = a[j] > right ? a[j] : right;
    water += (left < right ? left : right) - a[i];
  }
  printf("%d\n", water + (h == 2 && w == 3));
}
