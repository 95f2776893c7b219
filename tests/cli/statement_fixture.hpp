#pragma once

#include "cli/verdict_fixture.hpp"

namespace upsolve::cli {

/// The programs of SumTest, with statements for them in Markdown.
class StatementTest : public SumTest {
 protected:
  /// No rule of the reader will ever understand this.
  static constexpr const char* kRiddle = "It is guaranteed that the list pleases the king.";

  struct Wording {
    std::string constraint;
    std::string output = "Print the sum.";
    std::string answer = "6";
    std::string size = "- $1 \\le N \\le 50$\n";
  };

  StatementTest() {
    std::filesystem::remove(home() / "sum.format");
    std::filesystem::rename(home() / "brute.py", home() / "ok.py");
    put("s.md", statement({}));
    put("riddle.md", statement({kRiddle}));
  }

  static std::string statement(const Wording& said) {
    return "# Total\n\nTime Limit: 3 sec / Memory Limit: 300 MB\n\n## Problem Statement\n\n"
           "Add up a list.\n\n## Constraints\n\n" +
           said.size + "- $1 \\le A_i \\le 9$\n" +
           (said.constraint.empty() ? "" : "- " + said.constraint + "\n") +
           "\n## Input\n\nThe input is given from Standard Input in the following format:\n\n"
           "```\nN\nA_1 A_2 ... A_N\n```\n\n## Output\n\n" +
           said.output +
           "\n\n## Sample Input 1\n\n```\n3\n3 1 2\n```\n\n## Sample Output 1\n\n```\n" +
           said.answer + "\n```\n";
  }
};

}  // namespace upsolve::cli
