// Wrong: an inactive virus takes the time of the cell that reached it.
#include <stdio.h>
#include <string.h>

const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
int n, m, room[50][50], count, vy[10], vx[10];

int fill(int mask, int empty) {
  static int when[50][50], qy[2500], qx[2500];
  int size = 0, latest = 0;
  memset(when, -1, sizeof when);
  for (int i = 0; i < count; i++) {
    if (!(mask >> i & 1)) continue;
    when[vy[i]][vx[i]] = 0;
    qy[size] = vy[i];
    qx[size++] = vx[i];
  }
  for (int at = 0; at < size; at++) {
    for (int d = 0; d < 4; d++) {
      int y = qy[at] + dy[d], x = qx[at] + dx[d];
      if (y < 0 || x < 0 || y >= n || x >= n || room[y][x] == 1 || when[y][x] >= 0) continue;
      when[y][x] = when[qy[at]][qx[at]] + (room[y][x] == 0);
      if (when[y][x] > latest) latest = when[y][x];
      empty -= room[y][x] == 0;
      qy[size] = y;
      qx[size++] = x;
    }
  }
  return empty ? -1 : latest;
}

int main(void) {
  int empty = 0, best = -1;
  scanf("%d %d", &n, &m);
  for (int y = 0; y < n; y++) {
    for (int x = 0; x < n; x++) {
      scanf("%d", &room[y][x]);
      empty += room[y][x] == 0;
      if (room[y][x] == 2) vy[count] = y, vx[count++] = x;
    }
  }
  for (int mask = 0; mask < 1 << count; mask++) {
    if (__builtin_popcount(mask) != m) continue;
    int time = fill(mask, empty);
    if (time >= 0 && (best < 0 || time < best)) best = time;
  }
  printf("%d\n", best);
  return 0;
}
