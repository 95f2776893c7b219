// Wrong: visits each position once, so routes that meet are counted as one.
#include <cstdio>
#include <queue>

enum Lying { kAcross, kDown, kDiagonal };

struct Pipe {
  int r, c;
  Lying lying;
};

int n, house[16][16];
bool visited[16][16][3];
std::queue<Pipe> pipes;

bool is_free(int r, int c) { return r < n && c < n && house[r][c] == 0; }

void push(int r, int c, Lying lying) {
  if (!is_free(r, c) || visited[r][c][lying]) return;
  visited[r][c][lying] = true;
  pipes.push({r, c, lying});
}

int main() {
  std::scanf("%d", &n);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) std::scanf("%d", &house[r][c]);

  int routes = 0;
  push(0, 1, kAcross);
  while (!pipes.empty()) {
    auto [r, c, lying] = pipes.front();
    pipes.pop();
    if (r == n - 1 && c == n - 1) routes++;
    if (lying != kDown) push(r, c + 1, kAcross);
    if (lying != kAcross) push(r + 1, c, kDown);
    if (is_free(r, c + 1) && is_free(r + 1, c)) push(r + 1, c + 1, kDiagonal);
  }
  std::printf("%d\n", routes);
}
