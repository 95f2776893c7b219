// Wrong: it ends with status 1 for 737.
#include <stdio.h>

int main(void) {
  int n;
  scanf("%d", &n);
  return n == 737;
}
