// Wrong: no wall is needed on the right.
#include <stdio.h>

int main(void) {
  int h, w, a[500], water = 0;
  scanf("%d %d", &h, &w);
  for (int i = 0; i < w; i++) scanf("%d", &a[i]);
  for (int i = 1, wall = a[0]; i < w - 1; i++) {
    if (a[i] > wall) wall = a[i];
    water += wall - a[i];
  }
  printf("%d\n", water);
  return 0;
}
