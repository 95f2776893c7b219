#include "cli/shell_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using Usage = ShellTest;

TEST_F(Usage, EveryCommandHasHelpWithAnExample) {
  const Result overview = shell("upsolve --help");
  EXPECT_EQ(overview.status, 0);
  for (const std::string command : {"list", "show", "solve", "validate", "init", "gen", "explain",
                                    "check", "report", "export", "collection", "verify"}) {
    const Result help = shell("upsolve " + command + " --help");
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.output, testing::ContainsRegex("Examples:\n.*upsolve " + command));
    EXPECT_THAT(overview.output, HasSubstr("upsolve " + command));
  }
}

TEST_F(Usage, TheVersionIsOneLine) {
  EXPECT_THAT(shell("upsolve --version").output, testing::MatchesRegex("upsolve [0-9.]+\n"));
}

TEST_F(Usage, WrongUsageNamesTheCause) {
  expect_refusal("upsolve", "name a command");
  expect_refusal("upsolve slove rain", "\"slove\" is not a command; the commands are list, show");
  expect_refusal("upsolve show", "PROBLEM is required");
  expect_refusal("upsolve check rain", "SOLUTION is required");
  expect_refusal("upsolve list --long", "--long; see upsolve list --help");
  expect_refusal("upsolve gen rain --out ''", "--out");
}

TEST_F(Usage, AnUnknownProblemGetsAdviceAndNotTheBuiltInList) {
  expect_refusal("upsolve solve snow", "no problem \"snow\"; PROBLEM may be a statement");
  expect_refusal("upsolve show 1912",
                 "no problem \"1912\"; the collection testcase-ac may have it");
  EXPECT_THAT(shell("upsolve list").output, HasSubstr("boj:14719"));
  EXPECT_THAT(shell("upsolve show snow").errors, Not(HasSubstr("boj:14719")));
}

TEST_F(Usage, NumbersOutOfRangeAreRefused) {
  for (const std::string bad :
       {"-1", "nan", "inf", "1e400", "99999999999999999999", "3x", "0x10"}) {
    expect_refusal("upsolve gen rain --seed=" + bad, "--seed is \"" + bad + "\"");
    expect_refusal("upsolve gen rain --out d --count=" + bad, "1..100000");
    expect_refusal("upsolve check rain a.py --runs=" + bad, "--runs is");
    expect_refusal("upsolve check rain a.py --budget=" + bad, "--budget is");
  }
  expect_refusal("upsolve check rain a.py --runs 0", "--runs is \"0\"");
  expect_refusal("upsolve check rain a.py --budget 0", "above 0");
  EXPECT_EQ(shell("upsolve gen rain --seed 0").status, 0);
  EXPECT_EQ(shell("upsolve gen rain --seed 18446744073709551615").status, 0);
}

TEST_F(Usage, AFailedWriteIsAnError) {
  expect_refusal("upsolve gen rain >/dev/full", "cannot write to standard output");
  expect_refusal("upsolve --help >/dev/full", "cannot write to standard output");
  expect_refusal("upsolve list >&-", "cannot write to standard output");
}

TEST_F(Usage, MessagesCannotSteerTheTerminal) {
  expect_refusal("upsolve solve rain $'\\e[2J'", "cannot read \\x1b[2J");
}

TEST_F(Usage, ColourIsForTerminalsThatWantIt) {
  EXPECT_THAT(on_terminal("upsolve list").output, HasSubstr("\x1b[1marma"));
  const auto uncoloured = AllOf(HasSubstr("arma"), Not(HasSubstr("\x1b")));
  EXPECT_THAT(on_terminal("NO_COLOR=1 upsolve list").output, uncoloured);
  EXPECT_THAT(shell("upsolve list").output, uncoloured);
}

TEST_F(Usage, ShowGivesLimitsMethodsAndAnExample) {
  const Result page = shell("upsolve show 14719");
  EXPECT_EQ(page.status, 0);
  for (const char* part : {"boj:14719", "height[w]: 0..h", "256 MB", "sweep", "Example output"}) {
    EXPECT_THAT(page.output, HasSubstr(part));
  }
  EXPECT_THAT(shell("upsolve show arma").output, HasSubstr("assumed"));
}

}  // namespace
}  // namespace upsolve::cli
