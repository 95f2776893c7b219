#include <iostream>
#include <queue>
#include <utility>
#include <vector>

int main() {
  int n, m;
  std::cin >> n >> m;
  std::vector<std::vector<std::pair<int, int>>> roads(n + 1);
  while (m-- > 0) {
    int u, v, length;
    std::cin >> u >> v >> length;
    roads[u].emplace_back(v, length);
    roads[v].emplace_back(u, length);
  }

  std::vector<long long> distance(n + 1, -1);
  std::priority_queue<std::pair<long long, int>> nearest;
  distance[1] = 0;
  nearest.emplace(0, 1);
  while (!nearest.empty()) {
    const int town = nearest.top().second;
    nearest.pop();
    for (const auto& [next, length] : roads[town]) {
      if (distance[next] != -1) continue;
      distance[next] = distance[town] + length;
      nearest.emplace(-distance[next], next);
    }
  }
  std::cout << distance[n] << '\n';
}
