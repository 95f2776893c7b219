#include "problems/problems.hpp"

#include <algorithm>
#include <vector>

#include "problems/arma/problem.hpp"
#include "problems/lab/problem.hpp"
#include "problems/pipe/problem.hpp"
#include "problems/rain/problem.hpp"
#include "problems/sensors/problem.hpp"
#include "problems/toto/problem.hpp"

namespace upsolve::problems {

std::span<const BuiltIn> all() {
  static const std::vector<BuiltIn> built_in = {
      arma::problem(), lab::problem(),     pipe::problem(),
      rain::problem(), sensors::problem(), toto::problem(),
  };
  return built_in;
}

const BuiltIn* find(std::string_view name) {
  for (const BuiltIn& problem : all()) {
    if (problem.name == name || std::ranges::count(problem.aliases, name) > 0) return &problem;
  }
  return nullptr;
}

}  // namespace upsolve::problems
