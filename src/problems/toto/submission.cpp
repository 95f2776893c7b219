// A course costs the bid in its last seat, or 1 if a seat is free. The cheapest are taken first.

#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int courses = 0;
  int points = 0;
  std::cin >> courses >> points;
  std::vector<int> costs(courses);
  for (int& cost : costs) {
    int rivals = 0;
    int seats = 0;
    std::cin >> rivals >> seats;
    std::vector<int> bids(rivals);
    for (int& bid : bids) std::cin >> bid;
    std::sort(bids.begin(), bids.end());
    cost = rivals < seats ? 1 : bids[rivals - seats];
  }

  std::sort(costs.begin(), costs.end());
  int taken = 0;
  while (taken < courses && costs[taken] <= points) points -= costs[taken++];
  std::cout << taken << '\n';
}
