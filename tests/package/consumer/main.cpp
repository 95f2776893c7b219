#include <iostream>
#include <vector>

#include <upsolve/pipe.hpp>
#include <upsolve/rain.hpp>

int main() {
  const std::vector<int> heights = {3, 0, 0, 3};
  const std::vector<int> empty_house(25, upsolve::pipe::kEmpty);
  std::cout << "rain " << upsolve::rain::solve(heights) << ", pipe "
            << upsolve::pipe::solve({empty_house, 5, 5}) << '\n';
}
