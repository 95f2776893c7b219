// A statement as the problem, and as one part of a folder or a package.

#include "cli/statement_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Statements = StatementTest;

TEST_F(Statements, OneAndAReferenceAreEnough) {
  EXPECT_THAT(shell("upsolve check s.md wrong.py --reference ok.py --json").output,
              AllOf(HasSubstr(R"("verdict":"wrong-answer")"), HasSubstr(R"("input":"2\n1 1\n")")));
  EXPECT_EQ(outcome("s.md right.py --reference ok.py --runs 30"), "0 passed");
}

TEST_F(Statements, WithNoReferenceOneFindsCrashesAndEarnsNoPass) {
  put_sum("crash.py", "print(sum(a) // (n < 40))");
  EXPECT_EQ(outcome("s.md crash.py"), "1 runtime-error");
  const Result result = shell("upsolve check s.md wrong.py --runs 20");
  EXPECT_EQ(result.status, 5);
  EXPECT_THAT(result.output, HasSubstr("an accepted solution or a brute force"));
}

TEST_F(Statements, OneMayFollowTheProgram) {
  EXPECT_EQ(outcome("wrong.py s.md --reference ok.py"), "1 wrong-answer");
}

TEST_F(Statements, AnotherProblemsBlamesNoProgram) {
  put("other.py", "a, b, c, d, e = input().split()\n");
  put("accepted.py", "a, b, c, d, e = input().split()\nprint(a)\n");
  expect_refusal("upsolve check s.md other.py --reference accepted.py", "sample 1");
}

TEST_F(Statements, APdfIsToBePasted) {
  put("s.pdf", "%PDF-1.4\n");
  expect_refusal("upsolve check s.pdf right.py", "paste its text");
}

TEST_F(Statements, OtherCommandsTakeOne) {
  EXPECT_EQ(shell("upsolve gen s.md | upsolve validate s.md").status, 0);
  EXPECT_THAT(shell("upsolve show s.md").output,
              AllOf(HasSubstr("Total"), HasSubstr("Add up a list."), HasSubstr("3 s   300 MB"),
                    HasSubstr("3 1 2")));
  EXPECT_EQ(shell("upsolve export s.md --reference ok.py --to oj --out e").status, 0);
  put("p/statement.md", statement({}));
  put("p/brute.py", get("ok.py"));
  EXPECT_EQ(shell("upsolve verify p --runs 10").status, 0);
}

TEST_F(Statements, OneIsReadAsItWasSaved) {
  const std::string format = shell("upsolve init s.md").output;
  ASSERT_THAT(format, HasSubstr("1..50"));
  EXPECT_EQ(shell("sed 's/$/\\r/' s.md | iconv -t UTF-16 >w.md && upsolve init w.md").output,
            format);
}

TEST_F(Statements, WhatIsNoneIsRefusedByName) {
  put("notes.md", "# Shopping\n\nMilk.\n");
  put("huge.html", std::string(5 << 20, 'a'));
  put("binary.html", std::string("a\0b", 3));
  for (const std::string name : {"notes.md", "huge.html", "binary.html", "absent.html"})
    expect_refusal("upsolve check " + name + " right.py",
                   "cannot read " + name + " as a statement");
}

TEST_F(Statements, TheirTextCannotSteerATerminalOrAPage) {
  put("evil.md", statement({"It is guaranteed that \x1b[31m `<img src=x>` pleases the king."}));
  for (const char* line : {"show evil.md", "init evil.md", "init evil.md --json",
                           "check evil.md wrong.py --reference ok.py --html r.html"}) {
    const Result result = shell(std::string("upsolve ") + line);
    EXPECT_THAT(result.output + result.errors, AllOf(HasSubstr("king"), Not(HasSubstr("\x1b"))));
  }
  EXPECT_THAT(get("r.html"), AllOf(HasSubstr("&lt;img"), Not(HasSubstr("<img src=x"))));
}

TEST_F(Statements, ARejectedInputNamesTheStatement) {
  put("t/1.in", "1\n77\n");
  for (const std::string flag : {"--input t/1.in", "--tests t"})
    expect_refusal("upsolve check s.md right.py " + flag, "read from the statement s.md");
  EXPECT_THAT(shell("upsolve validate s.md t/1.in").errors, HasSubstr("the statement s.md"));
}

TEST_F(Statements, TheyGiveTheComparisonUnlessAFlagDoes) {
  put("real.md", statement({.output = "Print the sum. Your output is considered correct if its "
                                      "absolute or relative error is at most $10^{-4}$."}));
  put_sum("near.py", "print(sum(a) + 1e-6)");
  EXPECT_EQ(outcome("real.md near.py --reference ok.py --runs 10"), "0 passed");
  EXPECT_EQ(outcome("real.md near.py --reference ok.py --tolerance 1e-9"), "1 wrong-answer");
}

TEST_F(Statements, OneFromBaekjoonGetsItsRules) {
  put("b/README.md", statement({}) + "\n## Source\n\nhttps://www.acmicpc.net/problem/99999\n");
  put_sum("indented.py", "print('', sum(a))");
  EXPECT_EQ(outcome("s.md indented.py --reference ok.py --runs 3"), "0 passed");
  EXPECT_THAT(shell("upsolve check b indented.py --json").output,
              HasSubstr(R"("compare":"baekjoon")"));
}

TEST_F(Statements, ASavedPageOfBaekjoonIsKnownByItsNumber) {
  put("b.html", R"(<meta property="og:site_name" content="Baekjoon Online Judge">
    <meta name="problem-id" content="99999"><h2>Input</h2><p>One number.</p>
    <h2>Sample Input 1</h2><pre>1</pre><h2>Sample Output 1</h2><pre>1</pre>)");
  EXPECT_THAT(shell("upsolve show b.html").output, HasSubstr("acmicpc.net/problem/99999\n"));
}

TEST_F(Statements, WithNoFormatTheSamplesEarnNoPass) {
  put("odd.md",
      "# Odd\n\n## Input\n\nA poem.\n\n## Output\n\nPrint 6.\n\n## Sample Input 1\n\n"
      "```\n가 나\n```\n\n## Sample Output 1\n\n```\n6\n```\n");
  put("six.py", "print(6)\n");
  put("five.py", "print(5)\n");
  EXPECT_EQ(outcome("odd.md six.py"), "5 too-few-inputs");
  EXPECT_EQ(outcome("odd.md five.py"), "1 wrong-answer");
  expect_refusal("upsolve gen odd.md", "no format could be read from odd.md");
}

TEST_F(Statements, AnInteractiveOneIsShownButNeedsAnInteractor) {
  put("talk.md", "# Guess\n\n## Interaction\n\nAsk questions, and flush the output.\n");
  EXPECT_THAT(shell("upsolve show talk.md").output, HasSubstr("Ask questions"));
  expect_refusal("upsolve check talk.md right.py", "--interactor");
}

TEST_F(Statements, AFolderFindsItsOwn) {
  for (const std::string name : {"statement.md", "description.md", "a.md", "README.md"}) {
    const std::string folder = "in-" + name + "-folder";
    put((std::filesystem::path(folder) / name).string(),
        statement({}) + "\n## Source\n\nhttps://cses.fi/problemset/task/1\n");
    put(folder + "/a.py", get("wrong.py"));
    EXPECT_EQ(outcome(folder + "/a.py --reference ok.py"), "1 wrong-answer") << name;
  }
  put("q/README.md", statement({}));
  put("q/b.md", statement({}));
  put("q/a.py", get("wrong.py"));
  expect_refusal("upsolve check q/a.py --reference ok.py", "no inputs");
}

TEST_F(Statements, AReportIsNone) {
  put("p/statement.md", statement({}));
  put("p/a.py", get("wrong.py"));
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(outcome("p/a.py --reference ok.py --html p/a.html --force"), "1 wrong-answer");
}

TEST_F(Statements, AFoldersOwnPartsWin) {
  put("p/statement.md", statement({}));
  put("p/1.in", "1\n77\n");
  put("p/1.out", "77\n");
  EXPECT_EQ(outcome("p right.py"), "0 passed");
  put_sum("digits.py", "print(sum(x % 10 for x in a))");
  EXPECT_EQ(outcome("p digits.py --reference ok.py"), "1 wrong-answer");
  put("p/statement.md", "Not written yet.\n");
  put("p/p.format", "n: 1..1\na[n]: 1..99\n");
  EXPECT_EQ(outcome("p wrong.py --reference ok.py --runs 20"), "0 passed");
}

TEST_F(Statements, APackageWithNoValidatorDrawsFromItsOwn) {
  std::string text = statement({});
  put("k/statement/problem.en.md", text.substr(0, text.find("## Sample Input")));
  put("k/problem.yaml", "name: Total\n");
  put("k/data/sample/1.in", "3\n3 1 2\n");
  put("k/data/sample/1.ans", "6\n");
  put("k/submissions/accepted/ok.py", get("ok.py"));
  EXPECT_EQ(outcome("k wrong.py"), "1 wrong-answer");
}

class Assumes : public StatementTest {
 protected:
  Assumes() { put("own.format", "n: 1..50\na[n]: 1..9\nassume \"The king is \\\"glad\\\".\"\n"); }
};

TEST_F(Assumes, AFailureOnADrawnInputAccusesNobodyInAnyView) {
  const std::string check = "upsolve check riddle.md wrong.py --reference ok.py ";
  const Result result = shell(check + "--html r.html");
  EXPECT_EQ(result.status, 5);
  EXPECT_THAT(result.output, AllOf(HasSubstr("Expected | Actual"), HasSubstr(kRiddle),
                                   HasSubstr("--folder"), Not(HasSubstr("Diagnosis"))));
  EXPECT_THAT(get("r.html"), HasSubstr(kRiddle));
  shell(check + "--json >r.jsonl");
  EXPECT_THAT(get("r.jsonl"), AllOf(HasSubstr(R"("reason":"unread-guarantee")"),
                                    HasSubstr(R"("input":"2\n1 1\n")"), HasSubstr(kRiddle)));
  EXPECT_THAT(shell("upsolve report r.jsonl --csv --html saved.html").output, HasSubstr(kRiddle));
  EXPECT_THAT(get("saved.html"), HasSubstr(kRiddle));
  EXPECT_THAT(shell(check + "--lang ko").output, HasSubstr("입력이 다음을 지키나요?"));
}

TEST_F(Assumes, AUsersFormatMayHaveOne) {
  EXPECT_THAT(shell("upsolve check own.format wrong.py --reference ok.py").output,
              AllOf(HasSubstr("inconclusive"), HasSubstr("The king is \"glad\".")));
  EXPECT_EQ(outcome("own.format right.py --reference ok.py --runs 30"), "0 passed");
  put("field.format", "assume: 4..4\n");
  EXPECT_EQ(shell("upsolve gen field.format").output, "4\n");
  put("bare.format", "n: 1..2\nassume sorted\n");
  expect_refusal("upsolve gen bare.format", "a sentence in quotes");
}

TEST_F(Assumes, AFailureOnASampleIsRealEvenAfterARememberedOne) {
  ASSERT_EQ(outcome("riddle.md wrong.py --reference ok.py"), "5 unread-guarantee");
  put_sum("wrong.py", "print(0)");
  EXPECT_THAT(
      shell("upsolve check riddle.md wrong.py --reference ok.py --json").output,
      AllOf(HasSubstr(R"("verdict":"wrong-answer")"), HasSubstr(R"("input":"3\n3 1 2\n")")));
}

TEST_F(Assumes, AReferenceMayCrashOnDrawnInputs) {
  put_sum("picky.py", "assert a[:1] == [3]\nprint(sum(a))");
  put_sum("alike.py", "print(sum(a) // (a[0] == 3))");
  EXPECT_THAT(outcome("riddle.md alike.py --reference picky.py --runs 30"),
              testing::AnyOf("0 passed", "5 too-few-inputs"));
}

TEST_F(Assumes, AnAnswerOfMinusOneIsTheLastResort) {
  put_sum("lone.py", "print(sum(a) if n > 1 else -1)");
  EXPECT_THAT(shell("upsolve check riddle.md wrong.py --reference lone.py --json").output,
              HasSubstr(R"("input":"2\n1 1\n")"));
  EXPECT_THAT(shell("upsolve check riddle.md right.py --reference lone.py --runs 30 --json").output,
              AllOf(HasSubstr("unread-guarantee"), HasSubstr(R"("expected":"-1\n")")));
}

TEST_F(Assumes, WhatAllSamplesShareIsKept) {
  put("wide.md", statement({kRiddle}) +
                     "\n## Sample Input 2\n\n```\n6\n9 2 7 4 1 8\n```\n\n"
                     "## Sample Output 2\n\n```\n31\n```\n");
  put_sum("pair.py", "print(sum(a) + (n == 2))");
  EXPECT_THAT(shell("upsolve check wide.md pair.py --reference ok.py --json").output,
              testing::ContainsRegex(R"("input":"2\\n(1 2|2 1)\\n")"));
}

TEST_F(Assumes, AMissingBoundEarnsNoPass) {
  put("open.md", statement({.size = ""}));
  EXPECT_EQ(outcome("open.md right.py --reference ok.py --budget 4"), "5 largest-not-run");
}

using ManyAnswers = StatementTest;

TEST_F(ManyAnswers, OnlyADifferenceThatNoCheckerAllowsIsAFailure) {
  put("any.md", statement({.output = "If there are multiple solutions, you may print any of them.",
                           .answer = "Yes\n3"}));
  put_sum("first.py", "print('No' if n == 2 else f'Yes\\n{a[0]}')");
  put_sum("last.py", "print('No' if n == 2 else f'Yes\\n{a[-1]}')");
  put_sum("never.py", "print(f'Yes\\n{a[-1]}')");
  EXPECT_EQ(outcome("any.md last.py --reference first.py --runs 30"), "5 needs-a-checker");
  EXPECT_THAT(shell("upsolve check any.md never.py --reference first.py --json").output,
              AllOf(HasSubstr(R"("verdict":"wrong-answer")"), HasSubstr(R"("input":"2\n1 1\n")")));
}

TEST_F(ManyAnswers, AFixThatGivesEveryAnswerShowsTheLine) {
  put("any.md", statement({.output = "If there are multiple solutions, you may print any of them.",
                           .answer = "Yes\n3"}));
  put_sum("first.py", "print('No' if n == 2 else f'Yes\\n{a[0]}')");
  put_sum("late.py", "print('No' if n < 2 else f'Yes\\n{a[0]}')");
  EXPECT_THAT(shell("upsolve check any.md late.py --reference first.py --diagnose 80").output,
              AllOf(HasSubstr("late.py:"), HasSubstr("fixes the failing input, and")));
}

TEST_F(ManyAnswers, NoForYesInOneOfSeveralCasesIsWrong) {
  put("split.md", R"(## Input

The first line contains an integer $t$ ($1 \le t \le 5$), the number of test cases.
Each test case contains an integer $n$ ($1 \le n \le 9$).

## Output

Print YES and any two positive numbers that add up to $n$, or else NO.
If there are several answers, print any.

```input1
2
5
1
```

```output1
YES
2 3
NO
```
)");
  const auto put_splitter = [&](const std::string& name, const std::string& condition) {
    put(name, "for _ in range(int(input())):\n  n = int(input())\n  print(f'YES\\n1 {n - 1}' if " +
                  condition + " else 'NO')\n");
  };
  put_splitter("splits.py", "n > 1");
  put_splitter("even.py", "n % 2 == 0");
  EXPECT_EQ(outcome("split.md even.py --reference splits.py"), "1 wrong-answer");
  expect_refusal("upsolve check split.md splits.py --reference even.py", "even.py does not give");
}

TEST_F(ManyAnswers, TheSkeletonGivesNoVerdictUntilItIsFilledIn) {
  put("any.md",
      statement({.output = "If there are multiple solutions, you may print any of them."}));
  ASSERT_EQ(shell("upsolve init any.md --folder d").status, 0);
  for (const std::string program : {"right.py", "wrong.py"})
    expect_refusal("upsolve check d " + program + " --reference ok.py", "skeleton");
  shell(
      "sed -i '$ c finish(ACCEPTED if output == [str(sum(A))] else WRONG, \"sum\")' d/checker.py");
  EXPECT_EQ(outcome("d wrong.py --reference ok.py"), "1 wrong-answer");
  EXPECT_EQ(outcome("d right.py --reference ok.py --runs 10"), "0 passed");
}

using InitFromAStatement = StatementTest;

TEST_F(InitFromAStatement, PrintsJson) {
  EXPECT_THAT(shell("upsolve init riddle.md --json").output,
              testing::EndsWith(R"("samples":1,"assumed":[")" + std::string(kRiddle) +
                                R"("],"tolerance":null,"time_limit":3,"memory_limit":300})"
                                "\n"));
}

TEST_F(InitFromAStatement, WritesAFolderInWhichAnAssumeIsSettled) {
  ASSERT_EQ(shell("upsolve init riddle.md --folder d").status, 0);
  EXPECT_EQ(get("d/sample_1.out"), "6\n");
  EXPECT_THAT(get("d/metadata.yaml"), HasSubstr("timeLimitMs: 3000\nmemoryLimitMb: 300\n"));
  EXPECT_EQ(outcome("d wrong.py --reference ok.py"), "5 unread-guarantee");
  shell("sed -i /^assume/d d/input.format");
  expect_refusal("upsolve init riddle.md --folder d", "--force");
  EXPECT_EQ(outcome("d wrong.py --reference ok.py"), "1 wrong-answer");
  EXPECT_EQ(shell("upsolve init riddle.md --folder d --force && grep ^assume d/*.format").status,
            0);
}

TEST_F(InitFromAStatement, ASampleMayBeATextFile) {
  put("x.txt", "3\n3 1 2\n");
  EXPECT_THAT(shell("upsolve init x.txt").output, HasSubstr("# A draft"));
  expect_refusal("upsolve init x.txt --folder d", "take one statement");
}

}  // namespace
}  // namespace upsolve::cli
