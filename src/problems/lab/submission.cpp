// Tries every choice of active viruses, with a breadth-first search from all of them at once.

#include <algorithm>
#include <iostream>
#include <vector>

enum Cell { kEmpty, kWall, kVirus };
constexpr int kNever = 1'000'000;

int time_to_fill(const std::vector<int>& room, int stride, std::vector<int> queue) {
  std::vector<int> arrival(room.size(), kNever);
  for (const int virus : queue) arrival[virus] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int cell = queue[head];
    for (const int next : {cell - 1, cell + 1, cell - stride, cell + stride}) {
      if (room[next] == kWall || arrival[next] != kNever) continue;
      arrival[next] = arrival[cell] + 1;
      queue.push_back(next);
    }
  }
  int last_filled = 0;
  for (std::size_t cell = 0; cell < room.size(); ++cell) {
    if (room[cell] == kEmpty) last_filled = std::max(last_filled, arrival[cell]);
  }
  return last_filled;
}

int main() {
  int side = 0;
  int active = 0;
  std::cin >> side >> active;
  const int stride = side + 2;  // A border of walls goes around the room.
  std::vector<int> room(static_cast<std::size_t>(stride) * stride, kWall);
  std::vector<int> viruses;
  for (int row = 1; row <= side; ++row) {
    for (int column = 1; column <= side; ++column) {
      const int cell = row * stride + column;
      std::cin >> room[cell];
      if (room[cell] == kVirus) viruses.push_back(cell);
    }
  }

  int best = kNever;
  std::vector<int> chosen(viruses.size(), 0);
  std::fill_n(chosen.begin(), active, 1);
  do {
    std::vector<int> sources;
    for (std::size_t virus = 0; virus < viruses.size(); ++virus) {
      if (chosen[virus] == 1) sources.push_back(viruses[virus]);
    }
    best = std::min(best, time_to_fill(room, stride, sources));
  } while (std::prev_permutation(chosen.begin(), chosen.end()));
  std::cout << (best == kNever ? -1 : best) << '\n';
}
