// Water stands on a column up to the lower of the highest stacks on its two sides.

#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int world_height = 0;
  int width = 0;
  std::cin >> world_height >> width;
  std::vector<int> heights(width);
  for (int& height : heights) std::cin >> height;

  int water = 0;
  for (auto column = heights.begin(); column != heights.end(); ++column) {
    const int left = *std::max_element(heights.begin(), column + 1);
    const int right = *std::max_element(column, heights.end());
    water += std::min(left, right) - *column;
  }
  std::cout << water << '\n';
}
