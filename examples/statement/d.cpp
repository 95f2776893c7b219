#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int n = 0;
  long long wanted = 0;
  std::cin >> n >> wanted;
  std::vector<int> apples(n);
  for (int& count : apples) std::cin >> count;

  int fewest = n + 1;
  long long picked = 0;
  for (int first = 0, last = 0; last < n; ++last) {
    picked += apples[last];
    while (picked >= wanted) {
      fewest = std::min(fewest, last - first + 1);
      picked -= apples[first++];
    }
  }
  std::cout << (fewest < n ? fewest : -1) << '\n';
}
