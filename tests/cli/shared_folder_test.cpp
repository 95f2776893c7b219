// Verdicts in a folder that holds more than one problem's files.

#include "app/check.hpp"
#include "cli/shell_fixture.hpp"
#include "view/text/wording.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Problem a is to triple a number, and b to square it.
class SharedFolder : public ShellTest {
 protected:
  static constexpr const char* kTriple = "print(3 * int(input()))\n";
  static constexpr const char* kSquare = "print(int(input()) ** 2)\n";

  SharedFolder() {
    put("a.py", kTriple);
    put("b.py", kSquare);
    put_test("a1", "2\n", "6\n");
    put_test("B", "4\n", "16\n");
  }

  void put_test(const std::string& stem, const char* input, const char* answer) const {
    put(stem + ".in", input);
    put(stem + ".out", answer);
  }

  Result check(const std::string& words) const {
    return shell("upsolve check --jobs 1 --runs 5 " + words);
  }
};

TEST_F(SharedFolder, EachProgramIsJudgedByItsOwnParts) {
  const char* generator = "import sys\nprint(4 + int(sys.argv[1]) % 1000)\n";
  put("gen_b.py", generator);
  put("brute_b.py", kSquare);
  EXPECT_EQ(check("a.py").status, 0);
  EXPECT_EQ(check("b.py").status, 0);

  put("a_gen.py", generator);
  put("a_brute.py", kTriple);
  put("a.py", "print(6)\n");
  const Result wrong = check("a.py");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.output, Not(HasSubstr("_b.py")));
}

TEST_F(SharedFolder, AProgramWithNothingOfItsOwnIsRefused) {
  put("c.py", "print(0)\n");
  expect_refusal("upsolve check c.py", "is named after another problem");
}

TEST_F(SharedFolder, ProgramsForDifferentProblemsShareNoCheck) {
  for (const char* words : {"a.py b.py", ". a.py b.py", ". ."})
    expect_refusal(std::string("upsolve check ") + words, "for different problems");
  put("a_slow.py", kTriple);
  EXPECT_THAT(check("a.py a_slow.py").output, HasSubstr("2 passed"));
  EXPECT_EQ(check(". b.py").status, 0);
}

TEST_F(SharedFolder, AGuessNamesTheProblemAndItsGroundAndIsMadeOnce) {
  put("14719. Rain/main.py", kTriple);
  const app::CheckRequest given{.problem = {.name = home() / "14719. Rain/main.py"}};
  const app::CheckRequest request = app::with_problem_left_out(app::with_problem_left_out(given));
  EXPECT_EQ(request.problem.name, "rain");
  EXPECT_EQ(request.solutions.size(), 1U);
  EXPECT_THAT(view::in_words(request.problem.guess.value()),
              testing::ContainsRegex("be rain, \".+\", from the folder's name 14719. Rain; if it"));
}

TEST_F(SharedFolder, AStrayInputConvictsNobody) {
  shell("rm b.py B.*");
  put("requirements.in", "requests\n");
  put("notes.in", "buy milk\n");
  const Result result = check("a.py");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.output, HasSubstr("notes.in has no answer"));
  EXPECT_THAT(result.output, Not(HasSubstr("requirements")));
}

TEST_F(SharedFolder, AValidatorMakesATestOfAStrayInput) {
  shell("rm b.py B.*");
  put("awkward.in", "77\n");
  put("validator.py", "int(input())\n");
  put("a.py", "n = int(input())\nassert n != 77\nprint(3 * n)\n");
  const Result result = check("a.py");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.output, HasSubstr("77"));
}

TEST_F(SharedFolder, WhatLeavesTheJudgingOpenIsRefused) {
  shell("touch checker.py checker.c");
  expect_refusal("upsolve check a.py", "have the same job");
  shell("rm checker.*; touch one.format two.format");
  expect_refusal("upsolve check a.py", "several formats");
  shell("rm *.format");
  put(".cph/.a.py_1.prob", R"({"interactive": true, "tests": []})");
  expect_refusal("upsolve check a.py", "give one with --interactor");
}

TEST_F(SharedFolder, AToleranceAtTheTopOfTheMetadataCounts) {
  put("a.py", "print(3 * int(input()) + 1e-8)\n");
  EXPECT_EQ(check("a.py").status, 1);
  put("metadata.yaml", "tolerance: 1e-6\n");
  EXPECT_EQ(check("a.py").status, 0);
}

TEST_F(SharedFolder, ANamedPipeIsRefusedButTheShellsPipesAreRead) {
  shell("mkdir t; mkfifo q.py q.format t/1.in");
  for (const char* words : {"q.py", "rain q.py", "a.py --reference q.py", "q.format a.py",
                            "a.py --tests t", "a.py --input t/1.in", "t a.py"})
    expect_refusal(std::string("upsolve check ") + words, "is not a regular file");
  EXPECT_THAT(check("a.py --input <(echo 2)").output, HasSubstr("passed"));
  EXPECT_EQ(shell("upsolve solve rain <(printf '2 3\\n2 0 2\\n')").output, "2\n");
}

TEST_F(SharedFolder, AFunctionIsRefusedWhereTheProblemTakesAProgram) {
  const std::vector<std::pair<std::string, std::string>> functions = {
      {"f.py", "import sys\nsys.setrecursionlimit(9999)\ndef solution(n):\n  print(n)\n"},
      {"1000.add-two.py", "class Solution:\n  @cache\n  def add(self, n):\n    return f(n)\n"},
      {"f.js", "function solution(n) {\n  console.log(n);\n  return n;\n}\n"},
      {"g.js", "const solution = (a) => a.map(Number);\n"},
      {"f.cpp", "#include <vector>\nclass Solution { public: int add(int n) { return n; } };\n"},
      {"Solution.java", "class Solution { public int solution(int n) { return n; } }\n"}};
  for (const auto& [name, text] : functions) {
    put(name, text);
    expect_refusal("upsolve check rain " + name, "takes a program that reads standard input");
  }
  expect_refusal("upsolve check 1000.add-two.py", "upsolve collection add leetcode");
}

TEST_F(SharedFolder, AProgramThatCallsItsSolutionIsChecked) {
  for (const char* text :
       {"def solution():\n  print(3 * int(input()))\nif __name__ == '__main__':\n  solution()\n",
        "class Solution:\n  def f(n):\n    return 3 * n\n  print(f(int(input())))\n",
        "@lambda f: f()\ndef solution():\n  print(3 * int(input()))\n",
        "def solution(\n):\n  print(3 * int(input()))\n[solution][0]()\n"}) {
    put("a.py", text);
    EXPECT_EQ(check("a.py").status, 0) << text;
  }
}

}  // namespace
}  // namespace upsolve::cli
