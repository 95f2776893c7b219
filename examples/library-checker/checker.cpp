#include <cstdio>

int main(int, char** files) {
  long long output, answer;
  if (std::fscanf(std::fopen(files[2], "r"), "%lld", &output) != 1) return 2;
  if (std::fscanf(std::fopen(files[3], "r"), "%lld", &answer) != 1) return 3;
  return output != answer;
}
