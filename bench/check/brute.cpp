#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int h, w;
  cin >> h >> w;
  vector<int> heights(w);
  for (int& height : heights) cin >> height;

  int water = 0;
  for (auto column = heights.begin(); column != heights.end(); ++column) {
    for (int level = *column; level < h; ++level) {
      const auto is_wall = [&](int height) { return height > level; };
      if (any_of(heights.begin(), column, is_wall) && any_of(column, heights.end(), is_wall))
        ++water;
    }
  }
  cout << water << '\n';
}
