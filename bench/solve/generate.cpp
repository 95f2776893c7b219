// generate ROWS COLUMNS LOW HIGH [SEATS]: prints rows of seeded uniform numbers. With SEATS, each
// row is a course of toto, below a line with its length and 1 to SEATS seats.

#include <array>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>

int main(int argc, char** argv) {
  if (argc < 5) return 2;
  const int rows = std::atoi(argv[1]);
  const int columns = std::atoi(argv[2]);
  std::uniform_int_distribution<int> value(std::atoi(argv[3]), std::atoi(argv[4]));
  std::mt19937_64 random(rows + columns);

  std::string text;
  const auto put = [&](int number, char after) {
    std::array<char, 11> digits;
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr) += after;
  };
  for (int row = 0; row < rows; ++row) {
    if (argc > 5) {
      put(columns, ' ');
      put(std::uniform_int_distribution<int>(1, std::atoi(argv[5]))(random), '\n');
    }
    for (int column = 1; column <= columns; ++column) {
      put(value(random), column < columns ? ' ' : '\n');
    }
    std::fwrite(text.data(), 1, text.size(), stdout);
    text.clear();
  }
}
