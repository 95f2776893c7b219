// Wrong: the loop over the rows stops below row H.
#include <stdio.h>

int main(void) {
  int h, w, height[500];
  scanf("%d %d", &h, &w);
  for (int i = 0; i < w; i++) scanf("%d", &height[i]);

  int water = 0;
  for (int row = 1; row < h; row++) {
    int walled = 0;
    int run = 0;
    for (int i = 0; i < w; i++) {
      if (height[i] < row) {
        run++;
        continue;
      }
      if (walled) water += run;
      walled = 1;
      run = 0;
    }
  }
  printf("%d\n", water);
  return 0;
}
