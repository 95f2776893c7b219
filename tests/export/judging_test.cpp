// An exported package must judge outputs as its problem does.
#include "cli/shell_fixture.hpp"

namespace upsolve::packaging {
namespace {

using testing::HasSubstr;
using testing::Not;

class ExportedJudging : public cli::ShellTest {
 protected:
  void SetUp() override { put("p/1.in", "1\n"); }

  /// Returns what the export said.
  std::string make(const std::string& answer, const std::string& flags = "") {
    put("p/1.out", answer);
    const cli::Result result = shell("upsolve export p --to icpc --force --out out " + flags);
    EXPECT_EQ(result.status, 0) << result.errors;
    return result.errors;
  }

  int status_on(std::string_view output) {
    return shell(
               "mkdir -p said && out/output_validators/checker/run out/data/secret/001.in "
               "out/data/secret/001.ans said/",
               output)
        .status;
  }
};

TEST_F(ExportedJudging, PointsAreFullMarksIfTheAnswerGetsNoMore) {
  put("p/checker.py",
      "import sys\nprint('points', open(sys.argv[2]).read().strip(), 'earned', file=sys.stderr)\n"
      "sys.exit(7)\n");
  make("10\n");
  for (const char* output : {"10\n", "10.0\n", "100\n"}) EXPECT_EQ(status_on(output), 42) << output;
  for (const char* output : {"9\n", "0\n", "junk\n"}) EXPECT_EQ(status_on(output), 43) << output;
  EXPECT_EQ(shell("ls said").output, "judgemessage.txt\n");

  ASSERT_EQ(shell("upsolve export p --to oj --out t && echo 9 >nine").status, 0);
  EXPECT_EQ(shell("t/checker/run p/1.in p/1.out p/1.out").status, 0);
  EXPECT_EQ(shell("t/checker/run p/1.in nine p/1.out").status, 1);

  make("points_info=gold\n");
  EXPECT_EQ(status_on("points_info=gold\n"), 42);
  EXPECT_EQ(status_on("points_info=silver\n"), 43);
}

TEST_F(ExportedJudging, APartialScoreIsRejectedAndAFaultIsNoVerdict) {
  put("p/checker.py",
      "import sys\nstatus, words = open(sys.argv[2]).read().split(' ', 1)\n"
      "print(words, file=sys.stderr)\nsys.exit(int(status))\n");
  make("0 ok\n");
  EXPECT_EQ(status_on("0 ok\n"), 42);
  for (const char* output :
       {"0 partially correct (0)", "50 partially correct (50)", "1 wrong", "8 unexpected eof"}) {
    EXPECT_EQ(status_on(output), 43) << output;
  }
  EXPECT_EQ(status_on("3 FAIL"), 1);
}

TEST_F(ExportedJudging, ACheckerOfTestcaseAcGetsTrimmedTexts) {
  put("p/metadata.yaml", "timeLimitMs: 1000\n");
  put("p/checker.py",
      "import sys\nsys.exit(any(open(name).read() != 'a\\n b' for name in sys.argv[2:4]))\n");
  make("a \n b\n");
  EXPECT_EQ(status_on("a \n b\n"), 42);
  EXPECT_EQ(status_on("a\r\n b \n\n"), 42);
  EXPECT_EQ(status_on("a\nb\n"), 43);
}

TEST_F(ExportedJudging, AnAnswerGainsNoLineEndWhereThatWouldCount) {
  make("7", "--compare exact");
  EXPECT_EQ(get("out/data/secret/001.ans"), "7");
  make("7");
  EXPECT_EQ(get("out/data/secret/001.ans"), "7\n");
}

TEST_F(ExportedJudging, APictureKeepsItsLayout) {
  for (const std::string mode : {"auto", "lines", "baekjoon"}) {
    make(" *\n* *\n", "--compare " + mode);
    EXPECT_THAT(get("out/problem.yaml"), HasSubstr("validation: custom\n"));
    EXPECT_EQ(status_on(" * \r\n* *\n\n"), 42) << mode;
    EXPECT_EQ(status_on(" *\n*\n*"), mode == "baekjoon" ? 42 : 43) << mode;
    for (const char* output : {"*\n* *\n", " *\n*  *\n", " *\n\n* *\n", " *\n* * *\n", ""})
      EXPECT_EQ(status_on(output), 43) << mode << output;
  }
}

TEST_F(ExportedJudging, BapctoolsIsToldThatTheLayoutCounts) {
  make(" *\n**\n", "--package-version 2025-09");
  EXPECT_THAT(get("out/data/valid_output/test_group.yaml"), HasSubstr("space_change_sensitive"));
  make("1\n", "--package-version 2025-09");
  EXPECT_NE(shell("test -e out/data/valid_output").status, 0);
}

TEST_F(ExportedJudging, LinesGoWithCaseAndTolerance) {
  make("Yes\n100\n", "--compare lines --ignore-case --tolerance 0.01");
  EXPECT_EQ(status_on("YES\n101\n"), 42);
  for (const char* output : {"Yes\n101.1\n", "Yes 100\n", "Yes\nnan\n"})
    EXPECT_EQ(status_on(output), 43) << output;
  make("Yes\n100\n", "--compare lines");
  EXPECT_EQ(status_on("YES\n100\n"), 43);
  EXPECT_EQ(status_on("Yes\n100.0\n"), 43);
}

TEST_F(ExportedJudging, PlainAnswersAreLeftToTheJudge) {
  EXPECT_THAT(make("1 2\n"), Not(HasSubstr("will compare words")));
  EXPECT_THAT(get("out/problem.yaml"), HasSubstr("validator_flags: 'case_sensitive'\n"));
  EXPECT_THAT(make("1 2\n", "--compare baekjoon"), HasSubstr("will compare words"));
  EXPECT_THAT(get("out/problem.yaml"), HasSubstr("validator_flags: 'case_sensitive'\n"));
}

TEST_F(ExportedJudging, DomjudgeFindsTheFlagsInTheNewVersion) {
  put("p/1.out", "1\n");
  put("near.py", "print(1.2)\n");
  ASSERT_EQ(shell("upsolve export p --to domjudge --package-version 2025-09 --tolerance 0.5 "
                  "--out p.zip && python3 -m zipfile -e p.zip z")
                .status,
            0);
  EXPECT_THAT(get("z/problem.yaml"),
              HasSubstr("validator_flags: 'case_sensitive float_tolerance 0.5'\n"));
  EXPECT_EQ(shell("upsolve check p.zip near.py").status, 0);
}

TEST_F(ExportedJudging, ACheckersFolderIsFlatAndBuilds) {
  put("p/same.h", "#include \"deep/same.h\"\n");
  put("p/deep/same.h", "#define SAME(output) (fgetc(output) == '1')\n");
  put("p/checker.c",
      "#include <stdio.h>\n#include <same.h>\n"
      "int main(int count, char** files) { return !SAME(fopen(files[2], \"r\")); }\n");
  make("1\n");
  EXPECT_EQ(shell("LC_ALL=C ls -Ap out/output_validators/checker").output,
            "build\nmain.c\nrun\nsame.h\nxsame.h\n");
  ASSERT_EQ(shell("out/output_validators/checker/build").status, 0);
  EXPECT_EQ(status_on("1\n"), 42);
  EXPECT_EQ(status_on("2\n"), 43);
}

TEST_F(ExportedJudging, AScriptKeepsItsPackages) {
  put("p/rules/__init__.py", "RIGHT = '1\\n'\n");
  put("p/checker.py", "import sys, rules\nsys.exit(open(sys.argv[2]).read() != rules.RIGHT)\n");
  make("1\n");
  EXPECT_EQ(shell("LC_ALL=C ls -Ap out/output_validators/checker").output,
            "build\nmain.py\nrun\nx__init__.py\n");
  ASSERT_EQ(shell("out/output_validators/checker/build").status, 0);
  EXPECT_EQ(status_on("1\n"), 42);
  EXPECT_EQ(status_on("2\n"), 43);
}

TEST_F(ExportedJudging, APackageThatWouldRejectRightOutputsIsRefused) {
  put("p/1.out", "1\n");
  put("p/metadata.yaml", "isSpecialJudge: true\n");
  expect_refusal("upsolve export p --to icpc --out out", "add --checker");
  put("p/checker.py", "raise SystemExit(1)\n");
  expect_refusal("upsolve export p --to icpc --out out", "checker.py");

  put("q/problem.yaml", "name: q\n");
  for (const std::string test : {"sample/1", "secret/near/1"}) {
    put("q/data/" + test + ".in", test + "\n");
    put("q/data/" + test + ".ans", "1\n");
  }
  put("q/data/secret/near/testdata.yaml", "output_validator_flags: float_tolerance 0.1\n");
  expect_refusal("upsolve export q --to icpc --out out", "different rules");
}

}  // namespace
}  // namespace upsolve::packaging
