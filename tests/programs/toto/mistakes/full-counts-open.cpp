// Wrong: a course with as many rivals as seats is taken to have a spare seat.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n, points;
  std::scanf("%d %d", &n, &points);
  std::vector<int> most(points + 1);
  while (n--) {
    int rivals, seats;
    std::scanf("%d %d", &rivals, &seats);
    std::vector<int> bids(rivals);
    for (int& bid : bids) std::scanf("%d", &bid);
    std::sort(bids.begin(), bids.end());
    const int cost = rivals <= seats ? 1 : bids[rivals - seats];
    for (int budget = points; budget >= cost; budget--)
      most[budget] = std::max(most[budget], most[budget - cost] + 1);
  }
  std::printf("%d\n", most[points]);
}
