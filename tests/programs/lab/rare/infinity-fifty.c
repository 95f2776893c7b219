// Wrong: takes the largest N, 50, for infinity.
// Fewest values: 83. It needs a shortest way of 51 cells. Such a way uses at most three cells of
// any 2 x 2 block, so at most 48 of an 8 x 8 grid; a 9 x 9 grid holds one.
#include <stdio.h>
#include <string.h>

#define INF 50

const int dr[4] = {1, -1, 0, 0}, dc[4] = {0, 0, 1, -1};
int n, m, grid[50][50], seconds[50][50];
int viruses, virus[10], chosen[10];
int queue[2500], head, tail;
int best = INF;

void reach(int r, int c, int time) {
  seconds[r][c] = time;
  queue[tail++] = r * n + c;
}

void spread(void) {
  while (head < tail) {
    int r = queue[head] / n, c = queue[head] % n;
    head++;
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      if (grid[nr][nc] != 1 && seconds[nr][nc] < 0) reach(nr, nc, seconds[r][c] + 1);
    }
  }
}

int time_to_fill(void) {
  memset(seconds, -1, sizeof seconds);
  head = tail = 0;
  for (int i = 0; i < m; i++) reach(chosen[i] / n, chosen[i] % n, 0);
  spread();
  int last = 0;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      if (grid[r][c] == 0 && seconds[r][c] < 0) return INF;
      if (grid[r][c] == 0 && seconds[r][c] > last) last = seconds[r][c];
    }
  }
  return last;
}

void choose(int from, int count) {
  if (count == m) {
    int time = time_to_fill();
    if (time < best) best = time;
    return;
  }
  for (int i = from; i < viruses; i++) {
    chosen[count] = virus[i];
    choose(i + 1, count + 1);
  }
}

int main(void) {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      scanf("%d", &grid[r][c]);
      if (grid[r][c] == 2) virus[viruses++] = r * n + c;
    }
  }
  choose(0, 0);
  printf("%d\n", best == INF ? -1 : best);
  return 0;
}
