// Wrong: clears K - 1 gaps even when there are fewer.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

int main() {
  int n, k;
  std::scanf("%d %d", &n, &k);
  std::vector<int> x(n), gaps;
  for (int& position : x) std::scanf("%d", &position);
  std::sort(x.begin(), x.end());
  for (int i = 1; i < n; i++) gaps.push_back(x[i] - x[i - 1]);
  std::sort(gaps.rbegin(), gaps.rend());
  for (int i = 0; i < k - 1; i++) gaps.at(i) = 0;
  std::printf("%d\n", std::accumulate(gaps.begin(), gaps.end(), 0));
}
