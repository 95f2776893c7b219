#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int n, k;
  std::cin >> n >> k;
  std::vector<int> a(n);
  for (int& value : a) std::cin >> value;
  std::sort(a.begin(), a.end());

  long long pairs = 0;
  int left = 0, right = n - 1;
  while (left < right) {
    const int sum = a[left] + a[right];
    if (sum == k) ++pairs;
    if (sum <= k) ++left;
    if (sum >= k) --right;
  }
  std::cout << pairs << '\n';
}
