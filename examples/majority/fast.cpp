#include <iostream>

int votes_for[200'001];

int main() {
  int t;
  std::cin >> t;
  while (t-- > 0) {
    int n;
    std::cin >> n;
    for (int candidate = 0; candidate < n; ++candidate) votes_for[candidate] = 0;
    int winner = -1;
    for (int voter = 0; voter < n; ++voter) {
      int vote;
      std::cin >> vote;
      if (2 * ++votes_for[vote] > n) winner = vote;
    }
    std::cout << winner << '\n';
  }
}
