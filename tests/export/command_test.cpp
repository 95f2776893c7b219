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

TEST_F(ExportCommand, RefusesWrongUsageAndLeavesNothing) {
  put("broken.py", "raise ValueError\n");
  expect_refusal("upsolve export rain --to zip --out t", "choose oj, domjudge or icpc");
  expect_refusal("upsolve export rain --to oj --out no/t", "no folder");
  const std::string start = "upsolve export sum.format --out t --to ";
  expect_refusal(start + "oj", "add --reference");
  expect_refusal(start + "icpc --reference sum.py", "built-in");
  expect_refusal(start + "oj --reference sum.py --checker sum.py", "cannot carry a checker");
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
