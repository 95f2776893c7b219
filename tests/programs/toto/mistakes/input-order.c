// Wrong: buys as it reads, until a course costs too much.
#include <stdio.h>

int read_price(void) {
  int rivals, seats, with_bid[37] = {0};
  scanf("%d %d", &rivals, &seats);
  for (int i = 0; i < rivals; i++) {
    int bid;
    scanf("%d", &bid);
    with_bid[bid]++;
  }
  for (int bid = 36; bid >= 1; bid--) {
    seats -= with_bid[bid];
    if (seats <= 0) return bid;
  }
  return 1;
}

int main(void) {
  int n, m, taken = 0;
  scanf("%d %d", &n, &m);
  while (taken < n && (m -= read_price()) >= 0) taken++;
  printf("%d\n", taken);
  return 0;
}
