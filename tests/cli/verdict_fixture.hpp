#pragma once

#include "cli/shell_fixture.hpp"

namespace upsolve::cli {

/// A shell in a folder with a format for a list, and Python programs that should print its sum.
class SumTest : public ShellTest {
 protected:
  SumTest() {
    put("sum.format", "n: 1..50\na[n]: 1..9\n");
    put_sum("right.py", "print(sum(a))");
    put_sum("brute.py", "print(sum(sorted(a)))");
    put_sum("wrong.py", "print(sum(set(a)))");
  }

  void put_sum(const std::string& name, const std::string& statements) const {
    put(name, "n, *a = map(int, open(0).read().split())\n" + statements + "\n");
  }

  /// A C program whose statements are on line 3, with n read.
  void put_c(const std::string& name, const std::string& statements) const {
    put(name, "#include <stdio.h>\nint main(void) { int n = 0; scanf(\"%d\", &n);\n" + statements +
                  "\n}\n");
  }

  /// A generator of lists, with n and a drawn from its seed.
  void put_generator(const std::string& name, const std::string& printing) const {
    put(name,
        "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(1, 6)\n"
        "a = [random.randint(10, 99) for _ in range(n)]\n" +
            printing + "\n");
  }

  /// The exit status, and then the reason of an inconclusive check or else the verdict.
  std::string outcome(const std::string& arguments) const {
    const Result result = shell("upsolve check --json " + arguments);
    const auto value_of = [&](const std::string& key) -> std::string {
      const std::size_t at = result.output.find('"' + key + "\":\"");
      if (at == std::string::npos) return "";
      const std::string rest = result.output.substr(at + key.size() + 4);
      return rest.substr(0, rest.find('"'));
    };
    const std::string reason = value_of("reason");
    return std::to_string(result.status) + ' ' + (reason.empty() ? value_of("verdict") : reason);
  }
};

}  // namespace upsolve::cli
