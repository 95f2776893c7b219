#include <cstdio>

#include "params.h"

int main() {
  long long a, b, more;
  if (std::scanf("%lld %lld %lld", &a, &b, &more) != 2) return 1;
  return a < 0 || a > VALUE_MAX || b < 0 || b > VALUE_MAX;
}
