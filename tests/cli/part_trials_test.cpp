// A problem's part is tried before it may convict or acquit, and its faults are never the
// program's.

#include "cli/verdict_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using PartTrials = SumTest;

TEST_F(PartTrials, AReferenceThatMissesATestNeitherConvictsNorAcquits) {
  put("t/1.in", "2\n3 3\n");
  put("t/1.out", "6\n");
  for (const std::string program : {"right.py", "wrong.py"}) {
    expect_refusal("upsolve check sum.format --tests t --runs 30 --reference wrong.py " + program,
                   "does not give the answer of t/1.in: it prints \"3\" for \"6\". Either it is "
                   "wrong, or many answers are right");
  }
}

TEST_F(PartTrials, ABruteForceNeedNotManageALargeTest) {
  put("sum.format", "n: 1..500\na[n]: 1..9\n");
  shell("mkdir t; (echo 300; yes 1 | head -300) >t/1.in; echo 300 >t/1.out");
  put_sum("small.py", "assert n < 20\nprint(sum(a))");
  EXPECT_EQ(outcome("sum.format right.py --tests t --reference small.py --runs 10"), "0 passed");
}

TEST_F(PartTrials, AReferenceThatPrintsNothingNeitherConvictsNorAcquits) {
  put_sum("silent.py", "total = sum(a)");
  for (const std::string program : {"right.py", "silent.py"}) {
    expect_refusal("upsolve check sum.format --runs 5 --reference silent.py " + program,
                   "the reference silent.py printed nothing");
  }
}

TEST_F(PartTrials, AnEmptyAnswerToSomeInputsIsAnAnswer) {
  put_sum("nines.py", "print(*[x for x in a if x == 9])");
  EXPECT_EQ(outcome("sum.format right.py --reference nines.py"), "1 wrong-answer");
}

TEST_F(PartTrials, AReferenceThatOverflowsIsBlamedWithItsLine) {
  put("n.format", "n: 1..100000\n");
  put("square.py", "print(int(input()) ** 2)\n");
  put_c("square.c", R"(printf("%d\n", n * n);)");
  expect_refusal("upsolve check n.format square.py --reference square.c",
                 "(line 3: signed integer overflow");
}

TEST_F(PartTrials, AReferenceThatReadsOutsideAnArrayIsBlamedByCheckAndByVerify) {
  put("p/n.format", "n: 0..9\n");
  put_c("p/correct.c",
        R"(static int d[9]; for (int i = 0; i < 9; i++) d[i] = i; printf("%d\n", d[n - 1]);)");
  put("less.py", "print(int(input()) - 1)\n");
  expect_refusal("upsolve check p less.py", "index -1 out of bounds");
  const Result verified = shell("upsolve verify p");
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.output, AllOf(HasSubstr("reference-fails"), HasSubstr("index -1")));
}

TEST_F(PartTrials, AFindingThatTheReferenceAlsoHasWhereBothAgreeExcusesNobody) {
  put_c(
      "hash.c",
      R"(volatile int h = 2147483647; int s = 0, x; h += n; while (scanf("%d", &x) == 1) s += x; printf("%d\n", s);)");
  EXPECT_EQ(outcome("sum.format wrong.py --reference hash.c"), "1 wrong-answer");
}

TEST_F(PartTrials, AnAcceptedReferenceLosesOnlyTheInputsOnWhichItGoesAstray) {
  put("p/metadata.yaml", "timeLimitMs: 1000\nexternalLink: https://www.acmicpc.net/problem/1\n");
  put("p/n.format", "n: 0..9\n");
  put_c("p/correct_a.c",
        R"(static int d[9]; for (int i = 0; i < 9; i++) d[i] = i; printf("%d\n", d[n - 1]);)");
  put("less.py", "print(int(input()) - 1)\n");
  put("most.py", "print(min(int(input()) - 1, 7))\n");
  EXPECT_THAT(shell("upsolve check p less.py").output,
              AllOf(HasSubstr("less.py: passed"), HasSubstr("left out")));
  EXPECT_THAT(shell("upsolve check p most.py").output, HasSubstr("Input\n  9\n"));
}

TEST_F(PartTrials, ACollectionsUntriedReferenceThatPrintsAnotherKindOfAnswerConvictsNobody) {
  put("c/testcase/boj/4000/metadata.yaml",
      "timeLimitMs: 1000\nexternalLink: https://www.acmicpc.net/problem/4000\n");
  put("c/testcase/boj/4000/n.format", "n: 1..26\n");
  put("c/testcase/boj/4000/correct_a.py", "print(int(input()) - 1)\n");
  put("letter.py", "print(chr(96 + int(input())))\n");
  put("once.py", "n = int(input())\nprint(n - 1 or 'none')\n");
  shell("upsolve collection add c");
  expect_refusal("upsolve check boj:4000 letter.py", "never print the same kind of answer");
  EXPECT_EQ(outcome("boj:4000 once.py"), "1 wrong-answer");
}

TEST_F(PartTrials, ACheckerThatAcceptsJunkAcquitsNobody) {
  put("p/sum.format", get("sum.format"));
  put("p/brute.py", get("brute.py"));
  put("p/checker.py",
      "import sys\nsame = open(sys.argv[2]).read() == open(sys.argv[3]).read()\nprint('OK' if same "
      "else 'WRONG')\n");
  expect_refusal("upsolve check p wrong.py --runs 12", "the checker p/checker.py");
  const Result verified = shell("upsolve verify p --runs 5");
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.output, HasSubstr("the checker p/checker.py"));
}

TEST_F(PartTrials, AGeneratorThatMisusesItsSeedAcquitsNobody) {
  put("constant.py", "print(1, 5)\n");
  put("unseeded.py", "import random\nprint(2, 7, random.randint(1, 10 ** 9))\n");
  put("clock.py", "import time\ntime.sleep(0.02)\nprint(1, int(time.time()))\n");
  put_generator("seeded.py", "print(n, *a)");
  const std::string start = "upsolve check right.py --reference brute.py --runs 40 --generator ";
  expect_refusal(start + "constant.py", "the same input for each of");
  expect_refusal(start + "unseeded.py", "two different inputs for one seed");
  expect_refusal(start + "clock.py --budget 3", "seed its random numbers with its first argument");
  EXPECT_THAT(shell(start + "seeded.py").output,
              AllOf(HasSubstr("passed"), Not(HasSubstr("Warning"))));
}

TEST_F(PartTrials, ACounterexampleStandsWhateverTheGeneratorsSeed) {
  put("unseeded.py", "import random\nx = random.randint(1, 10 ** 9)\nprint(2, x, x)\n");
  EXPECT_EQ(outcome("wrong.py --reference brute.py --generator unseeded.py"), "1 wrong-answer");
}

TEST_F(PartTrials, AGeneratorThatDoesNotEndIsNamed) {
  put("sized.py", "import sys\nfor _ in range(int(sys.argv[1])): print('1' * 100000)\n");
  expect_refusal("upsolve check right.py --reference brute.py --generator sized.py --budget 1",
                 "its argument is a seed");
  put("sleeps.py", "import time\ntime.sleep(1000)\n");
  expect_refusal(
      "upsolve check sum.format right.py --reference brute.py --generator sleeps.py --budget 1",
      "the generator sleeps.py ran out of time");
}

TEST_F(PartTrials, AGeneratorsLineEndsAreMended) {
  put("chops.py", "import sys\nprint(sum(map(int, sys.stdin.readlines()[1][:-1].split(' '))))\n");
  put_generator("open.py", "print(n)\nprint(*a, end='')");
  put_generator("windows.py", "print(n, end='\\r\\n')\nprint(*a, end='\\r\\n')");
  for (const std::string generator : {"open.py", "windows.py"})
    EXPECT_EQ(outcome("chops.py --reference brute.py --runs 20 --generator " + generator),
              "0 passed");
}

TEST_F(PartTrials, AGeneratorsSpareSpacesAreNamedAsTheCause) {
  put("splits.py", "input()\nprint(sum(map(int, input().split(' '))))\n");
  put_generator("spaces.py", "print(n)\nprint(*a, '')");
  expect_refusal("upsolve check splits.py --reference brute.py --generator spaces.py",
                 "spare spaces");
  put_sum("more.py", "print(sum(a) + 1)");
  EXPECT_EQ(outcome("more.py --reference brute.py --generator spaces.py"), "1 wrong-answer");
}

/// Each kind of judge reads the output as an integer, and dies of one that an edit may print.
class DefaultDiagnosis : public SumTest, public testing::WithParamInterface<std::string_view> {
 protected:
  DefaultDiagnosis() {
    put("p.format", "n: 1..5\na[n]: -9..9\n");
    put_sum("max.py", "print(max(a))");
    put_sum("median.py", "a.sort()\nk = a[n // 2] // 1\nprint(k)");
    put("testlib.py",
        "import sys\nsys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))\n");
    put("talk.py",
        "import sys\ntext = open(sys.argv[1]).read()\nprint(text, end='', flush=True)\n"
        "sys.exit(int(input()) != max(map(int, text.split()[1:])))\n");
    put("talker.py", "input()\nprint(min(map(int, input().split())))\n");
    put("icpc/problem.yaml", "name: Max\nvalidation: custom\n");
    put("icpc/data/secret/1.in", "3\n1 2 3\n");
    put("icpc/data/secret/1.ans", "3\n");
    put("icpc/submissions/accepted/max.py", get("max.py"));
    put("icpc/output_validators/v/v.py",
        "import sys\nsys.exit(42 if int(input()) == int(open(sys.argv[2]).read()) else 43)\n");
  }
};

TEST_P(DefaultDiagnosis, LeavesTheVerdictAsItIs) {
  const Result result =
      shell("unset UPSOLVE_DIAGNOSE; upsolve check --json " + std::string(GetParam()));
  EXPECT_EQ(result.status, 1) << result.errors;
  EXPECT_THAT(result.output,
              AllOf(HasSubstr(R"("verdict":"wrong-answer")"), HasSubstr(R"("counterexample":{)")));
}

INSTANTIATE_TEST_SUITE_P(
    WithEachKindOfChecker, DefaultDiagnosis,
    testing::Values("p.format median.py --reference max.py",
                    "p.format median.py --reference max.py --checker testlib.py",
                    "p.format talker.py --interactor talk.py", "icpc median.py"));

TEST_F(PartTrials, ACheckerThatBreaksOnASmallerInputLeavesTheFailure) {
  put("t/1.in", "3\n4 4 4\n");
  put("fragile.py",
      "import sys\nsecond = open(sys.argv[1]).read().split()[3]\n"
      "sys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
  EXPECT_EQ(outcome("sum.format wrong.py --tests t --reference brute.py --checker fragile.py"),
            "1 wrong-answer");
}

}  // namespace
}  // namespace upsolve::cli
