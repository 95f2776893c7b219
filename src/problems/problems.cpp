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

std::optional<std::string> id_in_url(std::string_view url) {
  for (const std::string_view start : {"https://", "http://", "www."})
    if (url.starts_with(start)) url.remove_prefix(start.size());
  for (const std::string_view start : {"acmicpc.net/problem/", "boj.kr/"}) {
    if (!url.starts_with(start)) continue;
    url.remove_prefix(start.size());
    return "boj:" + std::string(url.substr(0, url.find_first_of("/?#")));
  }
  return std::nullopt;
}

const BuiltIn* find(std::string_view name) {
  const std::optional<std::string> id = id_in_url(name);
  if (id) name = *id;
  for (const BuiltIn& problem : all()) {
    if (problem.name == name || std::ranges::count(problem.aliases, name) > 0) return &problem;
  }
  return nullptr;
}

}  // namespace upsolve::problems
