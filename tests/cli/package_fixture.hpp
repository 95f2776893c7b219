#pragma once

#include "cli/verdict_fixture.hpp"

namespace upsolve::cli {

/// A shell in which a test writes the package `p`, and checks one-line programs against it.
class PackageCheck : public SumTest {
 protected:
  /// `more` continues the limits if it is indented.
  void put_manifest(const std::string& more = "") const {
    put("p/problem.yaml", "problem_format_version: 2025-09\nlimits:\n  time_limit: 2\n" + more);
  }

  void put_test(const std::string& name, std::string_view input, std::string_view answer) const {
    put("p/data/" + name + ".in", input);
    put("p/data/" + name + ".ans", answer);
  }

  std::string outcome_of(const std::string& python, const std::string& flags = "") const {
    put("a.py", python + "\n");
    return outcome("p a.py --seed 1 --runs 12 --diagnose 0 " + flags);
  }
};

}  // namespace upsolve::cli
