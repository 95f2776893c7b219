#include <array>

#include "cli/shell_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using Solve = ShellTest;
using Validate = ShellTest;

std::string empty_house(int side) {
  std::string text = std::to_string(side);
  for (int cell = 0; cell < side * side; ++cell) text += " 0";
  return text;
}

TEST_F(Solve, PrintsTheAnswerAndNothingElse) {
  put("a.in", "3 4\n3 0 0 3\n");
  for (const char* line : {"upsolve solve rain a.in", "upsolve solve boj:14719 <a.in",
                           "cat a.in | upsolve solve rain - --method scan"}) {
    const Result result = shell(line);
    EXPECT_EQ(result.status, 0) << line;
    EXPECT_EQ(result.output, "6\n") << line;
    EXPECT_EQ(result.errors, "") << line;
  }
}

TEST_F(Solve, BadInputGetsItsPlaceAndNoAnswer) {
  put("a.in", "3 2\n1 4\n");
  expect_refusal("upsolve solve rain a.in",
                 "a.in: line 2, column 3: height[1] is 4, but must be 0..3");
  expect_refusal("upsolve solve rain", "the input ends before h");
  expect_refusal("upsolve solve rain absent.in", "cannot read absent.in");
  expect_refusal("upsolve solve rain .", "cannot read .");
  expect_refusal("upsolve solve rain <.", "cannot read standard input");
  expect_refusal("upsolve solve rain </dev/zero", "larger than the limit");
}

TEST_F(Solve, AnUnknownMethodGetsTheList) {
  expect_refusal("upsolve solve rain --method guess", "sweep, scan");
}

TEST_F(Solve, TheVerdictLineStandsAboveTheWall) {
  const Result result = shell("upsolve solve arma --verdict-line", "2 1 1\n4\n7\n7\n");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.output, "Datele de intrare corespund restrictiilor impuse\n0\n4\n");
}

TEST_F(Solve, TheVerdictLineStandsAloneForAnIllegalInput) {
  const Result result = shell("upsolve solve arma --verdict-line", "2 1 101\n4\n7\n7\n");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.output, "Datele de intrare nu corespund restrictiilor impuse\n");
  EXPECT_THAT(result.errors, HasSubstr("k is 101"));
  expect_refusal("upsolve solve rain --verdict-line", "rain has no verdict line");
}

TEST_F(Solve, ABrokenGuaranteeIsAnsweredWithANote) {
  const Result result = shell("upsolve solve pipe", empty_house(16));
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.output, "3397993\n");
  EXPECT_THAT(result.errors, HasSubstr("1,000,000"));
}

TEST_F(Solve, BeyondLiftsEachProblemsLimits) {
  const std::vector<std::array<std::string, 3>> cases = {
      {"rain", "1000000000 7 1000000000 0 0 0 0 0 1000000000", "5000000000\n"},
      {"sensors", "2 1 -1000000000 1000000000", "2000000000\n"},
      {"sensors", "2 1000000000000000000 3 8", "0\n"},
      {"toto", "2 1000000000000000000 1 1 1000000000 1 1 1000000000", "2\n"},
      {"arma", "2 2 1 1000000000 5 7000 6 7000", "0 5\n1000000000 6\n"},
      {"lab", "4 12 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0", "1\n"},
      {"pipe", empty_house(22), "4345413252\n"}};
  for (const auto& [problem, input, answer] : cases) {
    const Result result = shell("upsolve solve --beyond " + problem, input);
    EXPECT_EQ(result.status, 0) << problem;
    EXPECT_EQ(result.output, answer) << problem;
    EXPECT_EQ(result.errors, "") << problem;
    EXPECT_THAT(shell("upsolve solve " + problem, input).errors, HasSubstr("--beyond")) << problem;
  }
}

TEST_F(Solve, BeyondIsNotSuggestedWhereItWouldNotHelp) {
  const Result result = shell("upsolve solve rain", "3 2 1 4");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, testing::Not(HasSubstr("--beyond")));
}

TEST_F(Solve, BeyondKeepsTheRulesAndHasLimitsOfItsOwn) {
  expect_refusal("echo 3 2 1 4 | upsolve solve rain --beyond", "height[1] is 4");
  expect_refusal("echo 3 100000001 | upsolve solve rain --beyond", "w is 100000001");
  expect_refusal("echo 3 100000000 1 | upsolve solve rain --beyond", "ends before height[1]");
  expect_refusal("upsolve solve rain --beyond --method scan", "leave out --method");
  expect_refusal("upsolve solve arma --beyond --verdict-line", "cannot go with --beyond");
}

TEST_F(Solve, AFileTooLargeForAnyJudgeNeedsBeyond) {
  put("a.in", "3 3 3 0 3" + std::string(65 << 20, ' '));
  expect_refusal("upsolve solve rain a.in", "--beyond");
  EXPECT_EQ(shell("upsolve solve rain a.in --beyond").output, "3\n");
}

TEST_F(Validate, KeepsToTheGuarantee) {
  EXPECT_EQ(shell("upsolve validate pipe", empty_house(14)).status, 0);
  const Result result = shell("upsolve validate pipe", empty_house(15));
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.output, HasSubstr("1,000,000"));
}

TEST_F(Validate, OnlyStrictMindsTheLayout) {
  put("a.in", "3 2\r\n1 2\r\n");
  EXPECT_EQ(shell("upsolve validate rain a.in").output, "a.in: legal\n");
  const Result result = shell("upsolve validate rain a.in --strict");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.output, HasSubstr("a.in: illegal: line 1, column 4"));
}

TEST_F(Validate, AnAbsentFileIsNotAnIllegalInput) {
  expect_refusal("upsolve validate rain absent.in", "cannot read absent.in");
}

}  // namespace
}  // namespace upsolve::cli
