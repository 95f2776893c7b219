// The baseline for rain: two pointers that walk inwards.

#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int h = 0;
  int w = 0;
  std::scanf("%d %d", &h, &w);
  std::vector<int> heights(w);
  for (int& height : heights) std::scanf("%d", &height);

  long long water = 0;
  int left_wall = 0;
  int right_wall = 0;
  for (int left = 0, right = w - 1; left <= right;) {
    left_wall = std::max(left_wall, heights[left]);
    right_wall = std::max(right_wall, heights[right]);
    water += left_wall <= right_wall ? left_wall - heights[left++] : right_wall - heights[right--];
  }
  std::printf("%lld\n", water);
}
