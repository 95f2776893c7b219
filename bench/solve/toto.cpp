// The baseline for toto: sort each course's bids, then take the cheapest courses first.

#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n = 0;
  long long points = 0;
  std::scanf("%d %lld", &n, &points);
  std::vector<int> costs(n);
  std::vector<int> bids;
  for (int& cost : costs) {
    int rivals = 0;
    int seats = 0;
    std::scanf("%d %d", &rivals, &seats);
    bids.resize(rivals);
    for (int& bid : bids) std::scanf("%d", &bid);
    cost = 1;
    if (rivals < seats) continue;
    std::sort(bids.begin(), bids.end());
    cost = bids[rivals - seats];
  }

  std::sort(costs.begin(), costs.end());
  int taken = 0;
  while (taken < n && costs[taken] <= points) points -= costs[taken++];
  std::printf("%d\n", taken);
}
