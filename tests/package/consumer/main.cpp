#include <iostream>
#include <vector>

#include <upsolve/lab.hpp>
#include <upsolve/pipe.hpp>
#include <upsolve/rain.hpp>

int main() {
  const std::vector<int> heights = {3, 0, 0, 3};
  const std::vector<int> empty_house(25, upsolve::pipe::kEmpty);
  const std::vector<int> corridor = {0, 2, 2, 0};
  std::cout << "rain " << upsolve::rain::solve(heights) << ", pipe "
            << upsolve::pipe::solve({empty_house, 5, 5}) << ", lab "
            << upsolve::lab::solve({corridor, 1, 4}, 1).value_or(-1) << '\n';
}
