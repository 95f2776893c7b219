#include "problems/folder.hpp"

#include "problems/embedded.hpp"

namespace upsolve::problems {

BuiltIn from_folder(const std::string& name, int example_count) {
  BuiltIn problem;
  problem.name = name;
  problem.statement = embedded(name + "/statement.md");
  problem.solution = embedded(name + "/solution.md");
  problem.submission = embedded(name + "/submission.cpp");
  problem.format = format::parse(embedded(name + "/input.format"));
  problem.beyond_format = embedded(name + "/beyond.format");
  for (int number = 1; number <= example_count; ++number) {
    problem.examples.emplace_back(embedded(fmt::format("{}/example-{}.in", name, number)));
  }
  return problem;
}

}  // namespace upsolve::problems
