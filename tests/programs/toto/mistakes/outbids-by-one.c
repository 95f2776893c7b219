// Wrong: beats the last seat's bid wherever 36 allows it.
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
    if (seats <= 0) return bid < 36 ? bid + 1 : 36;
  }
  return 1;
}

int main(void) {
  int n, m, at_price[37] = {0}, taken = 0;
  scanf("%d %d", &n, &m);
  while (n--) at_price[read_price()]++;
  for (int price = 1; price <= 36; price++)
    for (int i = 0; i < at_price[price] && price <= m; i++) m -= price, taken++;
  printf("%d\n", taken);
  return 0;
}
