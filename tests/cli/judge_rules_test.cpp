#include <fmt/format.h>

#include "cli/package_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class JudgeRules : public PackageCheck {
 protected:
  void put_problem_at(const std::string& url, const std::string& more = "") const {
    put("p/metadata.yaml",
        "externalLink: " + url + "\ntimeLimitMs: 1000\nmemoryLimitMb: 64\n" + more);
    put("p/1.in", "3\n");
    put("p/1.out", "1 2\n");
  }
};

class PolygonRules : public PackageCheck {
 protected:
  PolygonRules() { put("p/tests/01", "3\n"); }

  void put_xml(const std::string& rest, const std::string& judging = "") const {
    put("p/problem.xml", fmt::format(R"(<problem><judging {}><testset name="tests">
      <time-limit>2000</time-limit><input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests><test group="easy"/></tests></testset></judging>{}</problem>)",
                                     judging, rest));
  }
};

TEST_F(JudgeRules, OnlyBaekjoonAndAnUnknownJudgeGiveAllowances) {
  for (const char* url : {"https://www.acmicpc.net/problem/1", "https://example.org/1"}) {
    put_problem_at(url);
    EXPECT_THAT(shell("upsolve show p").output, ContainsRegex("Python +5 s +160 MB")) << url;
  }
  for (const char* url :
       {"https://atcoder.jp/contests/a/tasks/a_a", "https://koi.or.kr/archives/"}) {
    put_problem_at(url);
    EXPECT_THAT(shell("upsolve show p").output, ContainsRegex("Python +1 s +64 MB")) << url;
  }
}

TEST_F(JudgeRules, OnlyBaekjoonComparesAsBaekjoon) {
  put_problem_at("https://www.acmicpc.net/problem/1");
  EXPECT_EQ(outcome_of("print('1  2')"), "1 wrong-answer");
  put_problem_at("https://example.org/1");
  EXPECT_EQ(outcome_of("print('1  2')"), "0 passed");
}

TEST_F(JudgeRules, AFolderMayNameTheFilesOfInputAndOutput) {
  put_problem_at("https://usaco.org/1", "input_file: cow.in\noutput_file: cow.out\n");
  put("p/brute.py", "print(1, int(input()) - 1)\n");
  put("p/2.in", "9\n");
  EXPECT_EQ(outcome_of("print(1, int(open('cow.in').read()) - 1, file=open('cow.out', 'w'))"),
            "0 passed");
  EXPECT_EQ(outcome_of("print(1, 2, file=open('cow.out', 'w'))"), "1 wrong-answer");
  put_problem_at("https://usaco.org/1", "input_file: ../cow.in\n");
  expect_refusal("upsolve check p a.py", "input_file must be the plain name of a file");
}

TEST_F(JudgeRules, ALinkMayLeadToAnotherProblemOfACollection) {
  put("judge/1/1.in", "3\n");
  put("judge/1/1.out", "odd\n");
  put("judge/2/checker.py", "import sys\nexit(open(sys.argv[2]).read().strip() != 'three')\n");
  std::filesystem::create_symlink("../2/checker.py", home() / "judge/1/checker.py");
  put("a.py", "print('three')\n");
  expect_refusal("upsolve check judge/1 a.py", "links outside its folder");
  put("judge/type_metadata.yaml", "");
  EXPECT_EQ(outcome("judge/1 a.py"), "0 passed");
}

TEST_F(PolygonRules, AProgramMustUseTheFilesThatThePackageNames) {
  put_xml("", R"(input-file="in.txt" output-file="out.txt")");
  put("p/tests/01.a", "9\n");
  put("a.py", "print(int(open('in.txt').read()) ** 2, file=open('out.txt', 'w'))\n");
  const Result right = shell("upsolve check p a.py");
  EXPECT_EQ(right.status, 0);
  EXPECT_THAT(right.output, Not(HasSubstr("Adapted")));
  put("a.py", "print(9)\n");
  const Result wrong = shell("upsolve check p a.py --diagnose 0");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.output, HasSubstr("output must be in the file out.txt"));
}

TEST_F(PolygonRules, WindowsLineEndsAreLineEnds) {
  put_xml("");
  put("p/tests/01", "abc\r\n");
  put("p/tests/01.a", "4\r\n");
  EXPECT_EQ(outcome_of("print(len(open(0, 'rb').read()))"), "0 passed");
}

TEST_F(PolygonRules, ACheckerThatAsksIsToldTheGroup) {
  put_xml(R"(<assets><checker><source path="c.py"/></checker></assets>)");
  put("p/tests/01.a", "easy\n");
  put("p/c.py",
      "import sys\nexit(sys.argv[4:] != ['--testset', 'tests', '--group', "
      "open(sys.argv[2]).read().strip()])\n");
  EXPECT_EQ(outcome_of("print('easy')"), "0 passed");
}

TEST_F(PolygonRules, AGraderAndASecondRunAreRefused) {
  put_xml(R"(<files><resources><file path="files/stub.py"><assets><asset name="solution"/></assets>
    </file></resources></files>)");
  expect_refusal("upsolve check p right.py", "cannot judge by files/stub.py");
  put_xml("", R"(run-count="2")");
  expect_refusal("upsolve check p right.py", "cannot judge by run-count");
}

TEST_F(PolygonRules, TheMainSolutionsDialogueGivesAMissingAnswer) {
  put_xml(R"(<assets><checker><source path="c.py"/></checker>
    <interactor><source path="i.py"/></interactor>
    <solutions><solution tag="main"><source path="m.py"/></solution></solutions></assets>)");
  put("p/c.py", "import sys\nexit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
  put("p/i.py", "import sys\nprint(5, flush=True)\nprint(input(), file=open(sys.argv[2], 'w'))\n");
  put("p/m.py", "print(int(input()) + 1)\n");
  EXPECT_EQ(outcome_of("input(); print(6)"), "0 passed");
  EXPECT_EQ(outcome_of("input(); print(7)"), "1 wrong-answer");
  std::filesystem::remove(home() / "p/m.py");
  expect_refusal("upsolve check p a.py", "the checker needs an answer");
}

TEST_F(PolygonRules, ASolutionInPython2NeverAnswersAsPython3) {
  put_xml(R"(<assets><solutions><solution tag="main"><source path="m.py" type="python.2"/>
    </solution></solutions></assets>)");
  put("p/m.py", "print(9 / 2)\n");
  const bool has_python2 = shell("python2 -c pass").status == 0;
  EXPECT_EQ(outcome_of("print(4)"), has_python2 ? "0 passed" : "5 no-answers");
}

}  // namespace
}  // namespace upsolve::cli
