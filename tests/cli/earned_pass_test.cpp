// A pass rests on work that was done, and whatever falls short of that says so.

#include "cli/verdict_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using EarnedPass = SumTest;

TEST_F(EarnedPass, NothingJudgedIsNoPass) {
  EXPECT_EQ(outcome("sum.format wrong.py --runs 20"), "5 no-answers");
  put("t/1.in", "1\n1\n");
  EXPECT_EQ(outcome("wrong.py --tests t"), "5 no-answers");
  put("t/1.out", "1\n");
  EXPECT_EQ(outcome("wrong.py --tests t"), "0 passed");
  EXPECT_EQ(outcome("sum.format wrong.py --tests t --runs 20"), "5 no-answers");
}

TEST_F(EarnedPass, AFailureWinsOverAnInconclusiveCheck) {
  put_sum("crash.py", "print(a[n])");
  EXPECT_EQ(shell("upsolve check sum.format right.py crash.py --runs 5").status, 1);
}

TEST_F(EarnedPass, AGeneratorWithFewInputsEarnsNoPassUnlessThatManyWereAskedFor) {
  put_generator("few.py", "print(1, n)");
  EXPECT_EQ(outcome("wrong.py --generator few.py --reference brute.py"), "5 too-few-inputs");
  EXPECT_EQ(outcome("wrong.py --generator few.py --reference brute.py --runs 6"), "0 passed");
}

TEST_F(EarnedPass, InputsThatTheReferenceCannotAnswerAreMadeUpFor) {
  put_sum("small.py", "assert n < 5\nprint(sum(a))");
  const std::string line =
      "upsolve check sum.format right.py --reference small.py --runs 40 --json";
  EXPECT_THAT(shell(line).output,
              AllOf(HasSubstr(R"("verdict":"passed")"), HasSubstr(R"("judged":40,)")));
}

TEST_F(EarnedPass, ASlowReferenceGetsSmallInputsUntilEnoughAreJudged) {
  // Nearly every size costs it just under the time at which it would be given up.
  put("slow.c", R"(#include <stdio.h>
#include <time.h>
int main(void) {
  int n, x, sum = 0;
  for (scanf("%d", &n); scanf("%d", &x) == 1;) sum += x;
  while (n > 2 && clock() < CLOCKS_PER_SEC * 0.45) {}
  printf("%d\n", sum);
})");
  put("sum.format", "n: 1..50\na[n]: 1..1000\n");
  EXPECT_EQ(outcome("sum.format right.py --reference slow.c --jobs 1"), "0 passed");
}

TEST_F(EarnedPass, NoInputIsLostWhileCostlyOnesWaitForTheirTurn) {
  // After a slow run, all the inputs that are left look costly, and have to wait.
  put("slow.c", R"(#include <stdio.h>
#include <time.h>
int main(void) {
  int n;
  scanf("%d", &n);
  while (n % 12 == 0 && clock() < CLOCKS_PER_SEC * 0.3) {}
  printf("%d\n", n);
})");
  put("same.py", "print(input())\n");
  put("n.format", "n: 101..220\n");
  EXPECT_THAT(
      shell("upsolve check n.format slow.c --reference same.py --budget 12 --jobs 1 --json").output,
      AllOf(HasSubstr(R"("verdict":"passed")"), HasSubstr(R"("judged":120,)")));
}

TEST_F(EarnedPass, OneCaseGetsAllOfABoundedSumWhateverTheBudget) {
  put("cases.format",
      "t: 1..1000\nrepeat t {\n  n: 1..20000\n  a[n]: 1..n\n}\nrequire sum(n) <= 20000\n");
  put("limited.py", "for _ in range(int(input())):\n  assert int(input()) < 20000\n  input()\n");
  EXPECT_EQ(outcome("cases.format limited.py --budget 0.01"), "1 runtime-error");
}

TEST_F(EarnedPass, TheSearchDoesNotEndBeforeAGeneratorIsHeard) {
  put("sum.format", "n: 1..3\na[n]: 1..1000000000\n");
  put("late.py",
      "import sys, time\ntime.sleep(1.5)\nprint(2, 123456789 + 5, int(sys.argv[1]) % 1000 + 1)\n");
  put_sum("rare.py", "print(sum(a) + (a[0] % 9999991 == 3456902))");
  EXPECT_EQ(outcome("sum.format rare.py --reference brute.py --generator late.py --budget 0.2"),
            "1 wrong-answer");
}

TEST_F(EarnedPass, ALargestSizeThatCannotBeDrawnIsNoPass) {
  put("sum.format", "n: 1..5000\na[n]: 1..1000\nrequire program \"short.c\"\n");
  put_c("short.c", "return n > 100;");
  EXPECT_EQ(outcome("sum.format right.py --reference brute.py"), "5 largest-not-run");
}

TEST_F(EarnedPass, ARunOverAStatedLimitIsNoPass) {
  put("t/1.in", "1\n");
  put("t/1.out", "1\n");
  put_c("slow.c", "long clock(void); while (clock() < 450000) {} puts(\"1\");");
  EXPECT_EQ(outcome("slow.c --tests t --time-limit 0.3"), "5 near-the-limit");
  EXPECT_EQ(outcome("slow.c --tests t --time-limit 0.3 --time-factor 3"), "0 passed");
}

TEST_F(EarnedPass, ReferencesThatMostlyDisagreeAcquitNobody) {
  put_sum("product.py", "import math\nprint(math.prod(a))");
  EXPECT_EQ(outcome("sum.format right.py --reference brute.py --reference product.py --runs 60"),
            "5 references-disagree");
}

TEST_F(EarnedPass, ADifferenceProvesNothingWhereTheJudgesCheckerIsMissing) {
  put("p/metadata.yaml", "isSpecialJudge: true\n");
  put("p/1.in", "2\n1 1\n");
  put("p/1.out", "2\n");
  EXPECT_EQ(outcome("p wrong.py"), "5 needs-a-checker");
  EXPECT_THAT(shell("upsolve check p wrong.py").output,
              AllOf(HasSubstr("1 1"), Not(HasSubstr("wrong answer"))));
  EXPECT_EQ(outcome("p right.py"), "0 passed");
  EXPECT_EQ(outcome("p wrong.py --compare words"), "1 wrong-answer");
}

TEST_F(EarnedPass, AWriteOutsideAnArrayIsAFailureThoughTheOutputIsRight) {
  put_c(
      "past.c",
      R"(static int a[50]; int s = 0; for (int i = 1; i <= n; i++) scanf("%d", &a[i]), s += a[i]; printf("%d\n", s);)");
  const Result result = shell("upsolve check sum.format past.c --reference brute.py --runs 150");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.output,
              AllOf(HasSubstr("undefined behaviour (line 3"), HasSubstr("Input\n  50\n  1 1 1 1")));
}

TEST_F(EarnedPass, AWrongOutputWinsOverAStrayRead) {
  put_c(
      "both.c",
      R"(static volatile int a[2]; int s = 0, x; a[n ? -1 : 0]; while (scanf("%d", &x) == 1) s += x; printf("%d\n", s + (n == 4));)");
  EXPECT_EQ(outcome("sum.format both.c --reference brute.py --runs 60"), "1 wrong-answer");
}

TEST_F(EarnedPass, AnOverflowThatChangesNoOutputStaysAWarning) {
  put_c(
      "hash.c",
      R"(volatile int h = 2147483647; int s = 0, x; h += n; while (scanf("%d", &x) == 1) s += x; printf("%d\n", s);)");
  const Result result = shell("upsolve check sum.format hash.c --reference brute.py --runs 5");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.output, HasSubstr("signed integer overflow"));
}

TEST_F(EarnedPass, AnOverflowOnInputsThatHaveNoAnswerIsNoPass) {
  put("n.format", "n: 1..100000\n");
  put("small.py", "n = int(input())\nassert n < 1000\nprint(n * n)\n");
  put_c("square.c", R"(printf("%d\n", n * n);)");
  EXPECT_EQ(outcome("n.format square.c --reference small.py --runs 30"), "5 no-answers");
}

TEST_F(EarnedPass, AnAnswerFileOfNoBytesConvictsNobody) {
  put("t/1.in", "1\n7\n");
  put("t/1.out", "");
  EXPECT_EQ(outcome("right.py --tests t"), "5 no-answers");
  put("t/1.out", "\n");
  EXPECT_EQ(outcome("right.py --tests t"), "1 extra-output");
}

TEST_F(EarnedPass, SpacesCountWhereTheAnswerIsAPicture) {
  put("n.format", "n: 1..9\n");
  put("stars.py", "n = int(input())\nfor i in range(n): print(('*' * (i + 1)).rjust(n))\n");
  put("left.py", "for i in range(int(input())): print('*' * (i + 1))\n");
  EXPECT_EQ(outcome("n.format left.py --reference stars.py"), "1 wrong-answer");
  EXPECT_EQ(outcome("n.format left.py --reference stars.py --compare words"), "0 passed");
}

TEST_F(EarnedPass, BaekjoonTakesAColumnForARowButNoLeadingSpace) {
  put("p/metadata.yaml", "timeLimitMs: 1000\nexternalLink: https://www.acmicpc.net/problem/1\n");
  put("p/1.in", "2\n3 4\n");
  put("p/1.out", "3 4\n");
  put_sum("column.py", "print(*a, sep=' \\n')");
  put_sum("indented.py", "print('', *a)");
  EXPECT_THAT(shell("upsolve check p column.py").output,
              AllOf(HasSubstr("passed"), Not(HasSubstr("Warning"))));
  EXPECT_EQ(outcome("p indented.py"), "1 wrong-answer");
}

TEST_F(EarnedPass, PythonMayReadAnIntegerOfAnyLength) {
  put("t/1.in", "1\n" + std::string(5000, '7') + "\n");
  put("t/1.out", std::string(5000, '7') + "\n");
  EXPECT_EQ(outcome("right.py --tests t"), "0 passed");
}

/// Its programs fail under CPython alone, without depending on the speed of either.
class Pypy : public SumTest {
 protected:
  Pypy() {
    put("t/1.in", "1\n7\n");
    put("t/1.out", "7\n");
    const std::string unless_pypy = "import sys\nis_cpython = sys.implementation.name != 'pypy'\n";
    put_sum("slow.py", unless_pypy + "while is_cpython: pass\nprint(sum(a))");
    put_sum("deep.py", unless_pypy + "def f(): return is_cpython and f()\nf()\nprint(sum(a))");
  }
};

TEST_F(Pypy, AProgramThatOnlyCPythonFailsPassesWithWordOfWhichToSubmit) {
  for (const std::string program : {"slow.py", "deep.py"}) {
    const Result result = shell("upsolve check --tests t --time-limit 1 " + program);
    EXPECT_EQ(result.status, 0) << result.output;
    EXPECT_THAT(result.output, HasSubstr("Submit it as PyPy"));
  }
  EXPECT_EQ(outcome("--tests t deep.py --language python"), "1 runtime-error");
}

TEST_F(Pypy, AnEndlessRecursionFailsThereToo) {
  put_sum("endless.py", "def f(): return f() + 1\nf()");
  const Result result = shell("upsolve check --tests t endless.py");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.output, HasSubstr("under PyPy too"));
}

TEST_F(Pypy, WithoutItTheReportSaysThatItMayPassThere) {
  const Result result = shell(
      "mkdir bin; ln -s /usr/bin/* bin/; rm -f bin/pypy*; "
      "u=$(command -v upsolve); PATH=$PWD/bin $u check --tests t deep.py");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.output, HasSubstr("may pass if it is submitted as PyPy"));
}

}  // namespace
}  // namespace upsolve::cli
