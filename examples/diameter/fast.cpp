#include <algorithm>
#include <iostream>
#include <vector>

std::vector<std::vector<int>> neighbours;

int height(int vertex, int parent) {
  int tallest = 0;
  for (const int next : neighbours[vertex]) {
    if (next != parent) tallest = std::max(tallest, height(next, vertex) + 1);
  }
  return tallest;
}

int main() {
  int n;
  std::cin >> n;
  neighbours.resize(n + 1);
  for (int edge = 1; edge < n; ++edge) {
    int u, v;
    std::cin >> u >> v;
    neighbours[u].push_back(v);
    neighbours[v].push_back(u);
  }

  std::vector<int> branches = {0, 0};
  for (const int child : neighbours[1]) branches.push_back(height(child, 1) + 1);
  std::sort(branches.rbegin(), branches.rend());
  std::cout << branches[0] + branches[1] << '\n';
}
