// k intervals can leave out k - 1 gaps between neighbours, so they cover only the narrowest.

#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
  int sensors = 0;
  int intervals = 0;
  std::cin >> sensors >> intervals;
  std::vector<int> positions(sensors);
  for (int& position : positions) std::cin >> position;
  std::sort(positions.begin(), positions.end());

  std::vector<int> gaps(sensors - 1);
  for (int left = 0; left + 1 < sensors; ++left) gaps[left] = positions[left + 1] - positions[left];
  std::sort(gaps.begin(), gaps.end());
  gaps.resize(std::max(0, sensors - intervals));
  std::cout << std::accumulate(gaps.begin(), gaps.end(), 0) << '\n';
}
