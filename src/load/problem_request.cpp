#include "load/problem_request.hpp"

#include <fmt/core.h>

namespace upsolve::load {

std::vector<std::string> flags_of(const ProblemRequest& request) {
  std::vector<std::string> flags;
  const auto add = [&](const char* flag, const auto& value) {
    if (value) flags.insert(flags.end(), {flag, fmt::format("{}", *value)});
  };
  add("--reference", request.reference);
  add("--compare", request.compare);
  if (request.ignore_case) flags.emplace_back("--ignore-case");
  add("--tolerance", request.tolerance);
  add("--checker", request.checker);
  add("--generator", request.generator);
  add("--tests", request.tests);
  add("--time-limit", request.time_limit);
  add("--memory-limit", request.memory_limit);
  for (const std::string& narrowing : request.narrowings) add("--set", &narrowing);
  if (request.no_sandbox) flags.emplace_back("--no-sandbox");
  return flags;
}

std::vector<std::string> paths_in(const ProblemRequest& request) {
  std::vector<std::string> paths = {request.name};
  for (const auto* path :
       {&request.reference, &request.checker, &request.generator, &request.tests}) {
    if (*path) paths.push_back(**path);
  }
  return paths;
}

}  // namespace upsolve::load
