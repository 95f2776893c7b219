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
  const auto id_after = [&](std::string_view start) {
    const std::string_view rest = url.substr(start.size());
    return "boj:" + std::string(rest.substr(0, rest.find_first_of("/?#")));
  };
  for (const std::string_view start : {"acmicpc.net/problem/", "acmicpc.net/submit/", "boj.kr/",
                                       "testcase.ac/problems/boj/", "testcase.ac/boj/"}) {
    if (url.starts_with(start)) return id_after(start);
  }
  // testcase.ac's older addresses name no judge.
  constexpr std::string_view kOlder = "testcase.ac/problems/";
  if (url.starts_with(kOlder) && url.find_first_of("0123456789") == kOlder.size())
    return id_after(kOlder);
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
