// The baseline for sensors: sort the sensors, sort the gaps, and add up the n - k narrowest.

#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n = 0;
  long long k = 0;
  std::scanf("%d %lld", &n, &k);
  std::vector<int> positions(n);
  for (int& position : positions) std::scanf("%d", &position);
  std::sort(positions.begin(), positions.end());

  std::vector<int> gaps(n - 1);
  for (int gap = 0; gap < n - 1; ++gap) gaps[gap] = positions[gap + 1] - positions[gap];
  std::sort(gaps.begin(), gaps.end());
  long long length = 0;
  for (int gap = 0; gap < n - k; ++gap) length += gaps[gap];
  std::printf("%lld\n", length);
}
