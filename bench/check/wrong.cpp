// Wrong: a column above the water level takes water away.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int h, w;
  cin >> h >> w;
  vector<int> heights(w);
  for (int& height : heights) cin >> height;

  int water = 0;
  for (int i = 1; i + 1 < w; ++i) {
    int left = *max_element(heights.begin(), heights.begin() + i);
    int right = *max_element(heights.begin() + i + 1, heights.end());
    water += min(left, right) - heights[i];
  }
  cout << water << '\n';
}
