#include "cli/check_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;

using Comparing = CheckTest;

TEST_F(Comparing, TheModeDecidesOnABuiltInProblemAndIsRepeated) {
  put("trailing.py", rain_printing("water, ''"));
  const std::string line = "upsolve check rain trailing.py --seed 1 --runs 1 --compare ";
  EXPECT_EQ(shell(line + "lines").status, 0);
  const Result exact = shell(line + "exact --ignore-case --verbose");
  EXPECT_EQ(exact.status, 1);
  EXPECT_THAT(exact.output, HasSubstr("on line 1: expected a line end, got a space."));
  EXPECT_THAT(after("Repeat: ", exact.output), HasSubstr("--compare exact --ignore-case"));
}

TEST_F(Comparing, RefusesAnUnknownModeAndAnyRuleBesideAChecker) {
  put("n.format", "n: 1..9\n");
  const std::string line = "upsolve check n.format right.py ";
  expect_refusal(line + "--compare tokens", "choose auto, words, lines, baekjoon, exact or values");
  expect_refusal(line + "--checker right.py --compare words", "leave out --compare");
  expect_refusal(line + "--checker right.py --ignore-case", "leave out --ignore-case");
}

TEST_F(Comparing, APackageCarriesTheRuleAsFlagsOrAsAValidator) {
  const std::string line = "upsolve export rain --set w=1..3 --to icpc --out rain --force ";
  EXPECT_EQ(shell(line + "--compare exact --ignore-case").status, 0);
  EXPECT_THAT(get("rain/problem.yaml"), HasSubstr("validator_flags: 'space_change_sensitive'\n"));
  EXPECT_EQ(shell(line + "--compare lines").status, 0);
  EXPECT_THAT(get("rain/problem.yaml"), HasSubstr("validation: custom\n"));
}

}  // namespace
}  // namespace upsolve::cli
