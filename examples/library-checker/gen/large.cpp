#include <cstdio>
#include <cstdlib>

#include "../params.h"

int main(int, char** arguments) {
  std::printf("%lld %lld\n", VALUE_MAX, VALUE_MAX - std::atoi(arguments[1]));
}
