#include <stdio.h>

int main(void) {
  int low = 1, high;
  char reply[16];
  if (scanf("%d", &high) != 1) return 1;
  while (1) {
    int guess = (low + high) / 2;
    printf("%d\n", guess);
    fflush(stdout);
    if (scanf("%15s", reply) != 1 || reply[0] == 'c') return 0;
    if (reply[0] == 'h') {
      low = guess;
    } else {
      high = guess;
    }
  }
}
