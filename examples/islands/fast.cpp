#include <iostream>
#include <string>
#include <vector>

int n, m;
std::vector<std::string> sea;

void sink(int row, int column) {
  if (row >= n || column >= m || sea[row][column] != '#') return;
  sea[row][column] = '.';
  // The scan has already been above and to the left.
  sink(row + 1, column);
  sink(row, column + 1);
}

int main() {
  std::cin >> n >> m;
  sea.resize(n);
  for (std::string& row : sea) std::cin >> row;

  int islands = 0;
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < m; ++column) {
      if (sea[row][column] == '#') ++islands;
      sink(row, column);
    }
  }
  std::cout << islands << '\n';
}
