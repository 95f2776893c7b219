#include "cli/shell_fixture.hpp"

namespace upsolve::packaging {
namespace {

using testing::HasSubstr;

class ExportCommand : public cli::ShellTest {
 protected:
  void SetUp() override {
    put("sum.format", "# <script>\nn: 1..3\na[n]: 0..9\n");
    put("sum.py", "input()\nprint(sum(map(int, input().split())))\n");
  }
};

TEST_F(ExportCommand, RefutesRealProgramsAndAcceptsARightOne) {
  put("script", "programs='" UPSOLVE_SOURCE_DIR R"(/tests/programs/rain'
    upsolve export rain --to oj --out t || exit 1
    for source in "$programs"/right/scan.c "$programs"/mistakes/*.c; do
      gcc "$source" || exit 1
      verdict=passed
      for input in t/*.in; do ./a.out <$input | cmp -s - ${input%.in}.out || verdict=failed; done
      echo $verdict
    done | uniq)");
  const cli::Result result = shell("bash script");
  EXPECT_EQ(result.output, "passed\nfailed\n") << result.errors;
}

TEST_F(ExportCommand, ASeedFixesTheBytesOfAZip) {
  EXPECT_EQ(shell("TZ=UTC upsolve export rain --to domjudge --out a.zip &&"
                  "TZ=KST-9 upsolve export rain --to domjudge --out b.zip &&"
                  "upsolve export rain --to domjudge --out c.zip --seed 2")
                .status,
            0);
  EXPECT_TRUE(get("a.zip") == get("b.zip"));
  EXPECT_FALSE(get("a.zip") == get("c.zip"));
  EXPECT_THAT(shell("python3 -m zipfile -l a.zip").output, HasSubstr("1980-01-01 00:00:00"));
}

TEST_F(ExportCommand, CarriesAUsersLimitsAndKeepsTheirTextAsText) {
  put("script", R"(cp sum.format "it's <b>.format" &&
    upsolve export "it's <b>.format" --reference sum.py --tolerance 0.001 --time-limit 2.5 \
      --memory-limit 128 --to domjudge --out s.zip && python3 -m zipfile -e s.zip s &&
    python3 sum.py <s/data/sample/001.in | cmp - s/data/sample/001.ans)");
  const cli::Result result = shell("bash script");
  ASSERT_EQ(result.status, 0) << result.errors;
  EXPECT_EQ(get("s/domjudge-problem.ini"), "timelimit='2.5'\n");
  EXPECT_THAT(get("s/problem.yaml"),
              testing::EndsWith("name: 'it''s <b>'\nvalidator_flags: 'case_sensitive "
                                "float_tolerance 0.001'\nlimits:\n  memory: 128\n"));
  EXPECT_THAT(get("s/problem.html"), HasSubstr("# &lt;script&gt;"));
  EXPECT_THAT(get("s/problem.html"), testing::Not(HasSubstr("<b>")));
}

TEST_F(ExportCommand, SaysWhenTheReferenceStopsShort) {
  put("long.format", "n: 1..500\na[n]: 0..9\n");
  put("short.py", "assert int(input()) < 20\nprint(0)\n");
  const cli::Result result =
      shell("upsolve export long.format --reference short.py --to oj --out t");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.errors, HasSubstr("did not reach the largest sizes"));
}

TEST_F(ExportCommand, APackageOfEitherVersionJudgesWithTheCheckerThatItCarries) {
  put("parity.h", "#define SAME(a, b) ((a) % 2 == (b) % 2)\n");
  put("checker.c", R"(#include <stdio.h>
    #include "parity.h"
    int main(int count, char** files) {
      int output, answer;
      fscanf(fopen(files[2], "r"), "%d", &output);
      fscanf(fopen(files[3], "r"), "%d", &answer);
      return !SAME(output, answer);
    })");
  put("right.py", "input()\nprint(sum(map(int, input().split())) + 2)\n");
  put("wrong.py", "print(0)\n");
  const std::string line = "upsolve export sum.format --reference sum.py --checker checker.c ";
  for (const std::string kind :
       {"domjudge --out p.zip", "icpc --package-version 2025-09 --out p"}) {
    ASSERT_EQ(shell(std::string(line).append("--to ").append(kind)).status, 0);
    const std::string check = "upsolve check --runs 1 " + kind.substr(kind.rfind(' '));
    const cli::Result right = shell(check + " right.py");
    EXPECT_EQ(right.status, 0) << right.output << right.errors;
    EXPECT_THAT(shell(check + " wrong.py").output, HasSubstr("wrong answer"));
  }
  EXPECT_THAT(get("p/problem.yaml"), HasSubstr("problem_format_version: 2025-09\nuuid: "));
  EXPECT_EQ(get("p/submissions/accepted/solution.py"), get("sum.py"));

  EXPECT_EQ(shell(line + "--to oj --out t && t/checker/build && echo 1 >1 && echo 2 >2 && "
                         "t/checker/run 1 1 1 && ! t/checker/run 1 2 1")
                .status,
            0);
}

TEST_F(ExportCommand, TheNewVersionCarriesTheComparisonAndAValidator) {
  put("validator.py", "assert int(input()) <= 3\n");
  ASSERT_EQ(shell("upsolve export sum.format --reference sum.py --validator validator.py "
                  "--tolerance 0.5 --to icpc --package-version 2025-09 --out p")
                .status,
            0);
  EXPECT_EQ(get("p/data/secret/test_group.yaml"),
            "output_validator_args: ['case_sensitive', 'float_tolerance', '0.5']\n");
  EXPECT_EQ(shell("p/input_validators/validator1/run", "3\n").status, 42);
  EXPECT_EQ(shell("p/input_validators/validator1/run", "4\n").status, 43);
}

TEST_F(ExportCommand, AFolderWithNoTitleIsNamedByItsOwnName) {
  put("trees/1.in", "1\n");
  put("trees/1.out", "1\n");
  ASSERT_EQ(shell("cd trees && upsolve export . --to icpc --out ../p").status, 0);
  EXPECT_THAT(get("p/problem.yaml"), HasSubstr("name: 'trees'\n"));
}

TEST_F(ExportCommand, TheStatementHoldsNothingThatStopsPdflatex) {
  put("trees/1.in", "1\n");
  put("trees/1.out", "1\n");
  put("trees/description.md", "Trees (나무) of a café, n ≤ 9. ![A tree](tree.png)\n");
  EXPECT_THAT(shell("upsolve export trees --to icpc --out p").errors, HasSubstr("cannot set"));
  EXPECT_THAT(get("p/problem_statement/problem.en.tex"),
              HasSubstr("Trees ({[}?{]}) of a café, n \\textless{}= 9. {A tree}"));
}

TEST_F(ExportCommand, RefusesWrongUsageAndLeavesNothing) {
  put("broken.py", "raise ValueError\n");
  expect_refusal("upsolve export rain --to zip --out t", "choose oj, domjudge or icpc");
  expect_refusal("upsolve export rain --to oj --out no/t", "no folder");
  const std::string start = "upsolve export sum.format --out t --to ";
  expect_refusal(start + "oj", "add --reference");
  expect_refusal(start + "icpc --package-version 2023", "choose legacy or 2025-09");
  expect_refusal(start + "oj --reference sum.py --interactor sum.py", "interactive");
  expect_refusal(start + "oj --reference broken.py", "broken.py");
  EXPECT_NE(shell("ulimit -c 0; ulimit -f 2; upsolve export rain --to domjudge --out t").status, 0);
  EXPECT_EQ(shell("ls -A").output, "broken.py\nsum.format\nsum.py\n");
}

TEST_F(ExportCommand, ReplacesOnlyAnEarlierExportAndOnlyWithForce) {
  const std::string line = "upsolve export rain --to icpc --out rain/";
  ASSERT_EQ(shell("upsolve export rain --to oj --out rain").status, 0);
  expect_refusal(line, "add --force");
  expect_refusal(line + " --force --tests rain", "which this command reads");
  expect_refusal("cd rain && upsolve export rain --to oj --out . --force", "current folder");
  EXPECT_EQ(shell(line + " --force && " + line + " --force && test ! -e rain/sample-001.in").status,
            0);
  put("rain/data/notes.txt", "mine");
  expect_refusal(line + " --force", "files that no export made");
  expect_refusal("upsolve export sum.format --reference sum.py --to domjudge --out sum.py --force",
                 "which this command reads");
}

}  // namespace
}  // namespace upsolve::packaging
