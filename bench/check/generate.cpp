#include <cstdio>
#include <cstdlib>
#include <random>

int main(int /*argc*/, char** argv) {
  std::mt19937 random(std::atoi(argv[1]));
  const auto draw = [&](int low, int high) {
    return std::uniform_int_distribution(low, high)(random);
  };
  const int h = draw(1, 10);
  const int w = draw(1, 10);
  std::printf("%d %d\n", h, w);
  for (int i = 0; i < w; ++i) std::printf("%d%c", draw(0, h), i + 1 < w ? ' ' : '\n');
}
