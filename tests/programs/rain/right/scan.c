// Right: looks left and right from each column.
#include <stdio.h>

int height[500];

int highest(int from, int to) {
  int top = 0;
  for (int i = from; i <= to; i++)
    if (height[i] > top) top = height[i];
  return top;
}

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
    int left = highest(0, i - 1);
    int right = highest(i + 1, w - 1);
    int level = left < right ? left : right;
    if (level > height[i]) water += level - height[i];
  }
  printf("%d\n", water);
  return 0;
}
