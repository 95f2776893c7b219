// Wrong: only the two adjacent columns hold the water in.
#include <stdio.h>

int height[500];

int main(void) {
  int h, w;
  scanf("%d %d", &h, &w);
  for (int i = 0; i < w; i++) {
    int blocks;
    scanf("%d", &blocks);
    height[i] = blocks;
  }

  int water = 0;
  for (int i = 1; i < w - 1; i++) {
    int left = height[i - 1];
    int right = height[i + 1];
    int level = left < right ? left : right;
    if (level > height[i]) water += level - height[i];
  }
  printf("%d\n", water);
  return 0;
}
