#include <iostream>
#include <vector>

std::vector<long long> fenwick;

void add(int position, long long amount) {
  for (; position < static_cast<int>(fenwick.size()); position += position & -position) {
    fenwick[position] += amount;
  }
}

long long prefix_sum(int position) {
  long long sum = 0;
  for (; position > 0; position -= position & -position) sum += fenwick[position];
  return sum;
}

int main() {
  int n, q;
  std::cin >> n >> q;
  fenwick.resize(n + 1);
  std::vector<int> a(n + 1);
  for (int i = 1; i <= n; ++i) {
    std::cin >> a[i];
    add(i, a[i]);
  }
  while (q-- > 0) {
    int kind, first, second;
    std::cin >> kind >> first >> second;
    if (kind == 1) {
      add(first, second - a[first]);
    } else {
      std::cout << prefix_sum(second) - prefix_sum(first - 1) << '\n';
    }
  }
}
