#include <bits/stdc++.h>
using namespace std;

int main() {
  int h, w;
  cin >> h >> w;
  vector<int> heights(w);
  for (int& height : heights) cin >> height;

  int water = 0;
  for (auto column = heights.begin(); column != heights.end(); ++column) {
    int left = *max_element(heights.begin(), column + 1);
    int right = *max_element(column, heights.end());
    water += min(left, right) - *column;
  }
  cout << water << '\n';
}
