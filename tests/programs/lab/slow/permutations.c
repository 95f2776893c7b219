#include <stdio.h>
#include <string.h>

int n, m, lab[2500], virus[10], viruses, chosen[10], used[10], best = -1;

void spread(void) {
  int second[2500], queue[2500], end = 0, last = 0;
  memset(second, -1, sizeof(int) * n * n);
  for (int i = 0; i < m; i++) second[queue[end++] = chosen[i]] = 0;
  for (int at = 0; at < end; at++) {
    int cell = queue[at];
    int next[4] = {cell - n, cell + n, cell % n ? cell - 1 : -1, (cell + 1) % n ? cell + 1 : -1};
    for (int i = 0; i < 4; i++) {
      if (next[i] < 0 || next[i] >= n * n || lab[next[i]] == 1 || second[next[i]] >= 0) continue;
      second[queue[end++] = next[i]] = second[cell] + 1;
    }
  }
  for (int cell = 0; cell < n * n; cell++) {
    if (lab[cell] != 0) continue;
    if (second[cell] < 0) return;
    if (second[cell] > last) last = second[cell];
  }
  if (best < 0 || last < best) best = last;
}

void choose(int count) {
  if (count == m) return spread();
  for (int i = 0; i < viruses; i++) {
    if (used[i]) continue;
    used[i] = 1;
    chosen[count] = virus[i];
    choose(count + 1);
    used[i] = 0;
  }
}

int main(void) {
  scanf("%d %d", &n, &m);
  for (int cell = 0; cell < n * n; cell++) {
    scanf("%d", &lab[cell]);
    if (lab[cell] == 2) virus[viruses++] = cell;
  }
  choose(0);
  printf("%d\n", best);
}
