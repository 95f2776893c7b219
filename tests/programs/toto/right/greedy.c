// Right: takes the cheapest courses first.
#include <stdio.h>
#include <stdlib.h>

int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int read_cost(void) {
  int rivals, seats, bid[100];
  scanf("%d %d", &rivals, &seats);
  for (int i = 0; i < rivals; i++) scanf("%d", &bid[i]);
  if (rivals < seats) return 1;
  qsort(bid, rivals, sizeof(int), ascending);
  return bid[rivals - seats];
}

int main(void) {
  int n, points, cost[100];
  scanf("%d %d", &n, &points);
  for (int i = 0; i < n; i++) cost[i] = read_cost();
  qsort(cost, n, sizeof(int), ascending);

  int taken = 0;
  int spent = 0;
  for (int i = 0; i < n; i++) {
    spent += cost[i];
    if (spent > points) break;
    taken++;
  }
  printf("%d\n", taken);
  return 0;
}
