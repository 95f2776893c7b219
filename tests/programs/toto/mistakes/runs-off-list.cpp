// Wrong: goes on for as long as points are left.
#include <stdio.h>

#include <algorithm>
#include <vector>

int read_price() {
  int rivals, seats, with_bid[37] = {0};
  scanf("%d %d", &rivals, &seats);
  for (int i = 0; i < rivals; i++) {
    int bid;
    scanf("%d", &bid);
    with_bid[bid]++;
  }
  for (int bid = 36; bid >= 1; bid--) {
    seats -= with_bid[bid];
    if (seats <= 0) return bid;
  }
  return 1;
}

int main() {
  int n, m, taken = 0;
  scanf("%d %d", &n, &m);
  std::vector<int> prices(n);
  std::generate(prices.begin(), prices.end(), read_price);
  std::sort(prices.begin(), prices.end());
  while (m > 0 && prices.at(taken) <= m) m -= prices[taken++];
  printf("%d\n", taken);
}
