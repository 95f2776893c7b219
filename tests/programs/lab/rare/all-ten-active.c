// Wrong: the loop over sets of viruses stops before the last set, all ten.
// Fewest values: 18. It needs M = 10, and ten viruses fit in a 4 x 4 grid.
#include <stdio.h>
#include <string.h>

#define INF 1000000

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

void try_every_set(void) {
  for (int set = 0; set < 1023; set++) {
    int count = 0;
    for (int i = 0; i < viruses; i++)
      if (set >> i & 1) chosen[count++] = virus[i];
    if (count != m || set >> viruses != 0) continue;
    int time = time_to_fill();
    if (time < best) best = time;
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
  try_every_set();
  printf("%d\n", best == INF ? -1 : best);
  return 0;
}
