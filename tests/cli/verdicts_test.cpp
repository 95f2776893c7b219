// No false pass and no false accusation, on problems that are shaped unlike the built-in ones.

#include "cli/shell_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A shell in a folder with a problem that has one number and no size: double it.
class Verdicts : public ShellTest {
 protected:
  Verdicts() {
    put("n.format", "n: 1..9\n");
    put_c("right.c", R"(printf("%d\n", 2 * n);)");
    put_c("wrong.c", R"(puts("wrong");)");
    shell("mkdir t");
  }

  /// A C program that has read the first number into n.
  void put_c(const std::string& name, const std::string& statements) const {
    put(name,
        "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
        "int main(int argc, char** argv) { int n = 0; scanf(\"%d\", &n); " +
            statements + " }\n");
  }

  Result check(const std::string& arguments) const {
    return shell("upsolve check n.format " + arguments);
  }
};

TEST_F(Verdicts, AFormatWithNoVaryingSizeIsSearched) {
  for (const char* format : {"n: 1..9, b: 1..9", "n: 1..1\na[n]: 1..9", "n: 0..1\na[n]: 1..9",
                             "n: 0..9\nb: -9223372036854775807..9223372036854775807"}) {
    put("n.format", format);
    EXPECT_EQ(check("right.c --reference right.c --runs 80").status, 0) << format;
  }
}

TEST_F(Verdicts, AReferenceThatNeverAnswersGivesNoPass) {
  put_c("crash.c", "return 1;");
  put_c("sleep.c", "pause();");
  expect_refusal("upsolve check n.format wrong.c --reference crash.c --runs 1",
                 "answered no input");
  expect_refusal("upsolve check n.format wrong.c --reference sleep.c --budget 0.1",
                 "answered no input");
}

TEST_F(Verdicts, AGeneratorsInputsAreJudgedWhereEveryDrawIsRejected) {
  put("n.format", "n: 1..50\na[n]: 1..1000\nrequire program \"legal.c\"\n");
  put_c("legal.c",
        R"(int sum = 0, x; while (n--) scanf("%d", &x), sum += x; return sum != 20190;)");
  put_c("gen.c", R"(int k = atoi(argv[1]) % 300; printf("30 %d %d", 673 + k, 673 - k);
                    for (int i = 2; i < 30; i++) printf(" 673");)");
  EXPECT_THAT(check("wrong.c --reference right.c --generator gen.c --runs 3").output,
              HasSubstr("wrong answer"));
}

TEST_F(Verdicts, InputsFarFromTheSmallestSizeAreJudged) {
  put("n.format", "n: 1..500\na[n]: 1..9\nrequire n == 1 or n >= 300\n");
  put_c("large.c", R"(printf("%d\n", n < 300 ? 2 * n : 0);)");
  EXPECT_THAT(check("large.c --reference right.c --runs 60").output, HasSubstr("wrong answer"));
}

TEST_F(Verdicts, JudgedCountsTheOutputsThatWereCompared) {
  shell("echo 1 >t/1.in; echo 2 >t/1.a");
  EXPECT_THAT(check("right.c --runs 5 --json").output, HasSubstr(R"("judged":0)"));
  EXPECT_THAT(check("right.c --runs 5 --json --tests t").output, HasSubstr(R"("judged":1)"));
  EXPECT_THAT(check("right.c --runs 5 --json --reference right.c").output,
              HasSubstr(R"("judged":5)"));
}

TEST_F(Verdicts, EveryGivenTestRunsAndOneWithoutAnAnswerIsNamed) {
  shell(
      "for n in 1 2 3 4; do echo $n >t/$n.in; done; echo 2 >t/1.out; echo 4 >t/2.ans; echo 9 "
      ">t/4.a");
  const Result result = check("right.c --tests t --runs 1");
  EXPECT_THAT(result.output, HasSubstr("it fails the test t/4.in"));
  EXPECT_THAT(result.output, HasSubstr("file is missing or empty for t/3.in"));
}

TEST_F(Verdicts, InvisibleCharactersInAnAnswerFileAccuseNobody) {
  put("t/1.in", "3\n");
  for (const char* answer : {"6\u00A0\n", "6\r\n\x1a", "\u200B6\u3000", "\uFEFF6\u2028"}) {
    put("t/1.ans", answer);
    EXPECT_EQ(check("right.c --tests t --runs 1 --compare lines").status, 0) << answer;
  }
  put_c("spaced.c", R"(puts("a\u00A0b");)");
  put("t/1.ans", "a\u00A0b\n");
  EXPECT_EQ(check("spaced.c --tests t --runs 1").status, 0);
}

TEST_F(Verdicts, AFailureIsFixedOnlyByAChangeToTheProgram) {
  constexpr const char* kProgress = "the earlier failure is fixed";
  shell("echo 1 >t/1.in; echo 2 >t/1.out; cp wrong.c a.c; cp right.c ref.c");
  check("a.c --tests t");
  shell("echo >>a.c");
  EXPECT_THAT(check("a.c --tests t").output,
              AllOf(HasSubstr("wrong answer"), Not(HasSubstr(kProgress))));

  check("a.c --reference ref.c");
  shell("cp wrong.c ref.c; touch a.c");
  const Result other_reference = check("a.c --reference ref.c --runs 9");
  EXPECT_EQ(other_reference.status, 0);
  EXPECT_THAT(other_reference.output, Not(HasSubstr(kProgress)));

  shell("cp right.c ref.c; cp right.c a.c");
  EXPECT_THAT(check("a.c --reference ref.c --runs 9").output, HasSubstr(kProgress));
}

TEST_F(Verdicts, AChangedAnswerFileIsNoFixOfTheProgram) {
  shell("echo 1 >t/1.in; echo 3 >t/1.out");
  EXPECT_EQ(check("right.c --tests t").status, 1);
  shell("echo 2 >t/1.out; echo >>right.c");
  EXPECT_THAT(check("right.c --tests t --runs 2").output,
              AllOf(HasSubstr("passed"), Not(HasSubstr("is fixed"))));
}

TEST_F(Verdicts, RightWordsInAnotherLayoutPassWithAWarning) {
  put_c("indented.c", R"(printf(" %d\n", 2 * n);)");
  put_c("trailing.c", R"(printf("%d \n\n", 2 * n);)");
  const Result lenient = check("indented.c --reference right.c --runs 3");
  EXPECT_EQ(lenient.status, 0);
  EXPECT_THAT(lenient.output, HasSubstr("--compare lines"));
  EXPECT_THAT(check("indented.c --reference right.c --runs 3 --compare lines").output,
              HasSubstr("wrong answer"));
  EXPECT_THAT(check("trailing.c --reference right.c --runs 3").output,
              AllOf(HasSubstr("passed"), Not(HasSubstr("Warning"))));
}

TEST_F(Verdicts, TheRightNumberInTheWrongLayoutIsNotDescribedAsAWrongNumber) {
  put("n.format", "n: 1..99\n");
  put_c("trailing.c", R"(printf("%d \n", 2 * n);)");
  const Result result = check("trailing.c --reference right.c --compare exact");
  EXPECT_THAT(result.output, HasSubstr("It fails on all"));
  EXPECT_THAT(result.output, Not(HasSubstr("modulo")));
}

TEST_F(Verdicts, AToleranceThatAcceptsAnotherIntegerIsPointedOut) {
  put_c("exact.c", R"(puts("100000001");)");
  put_c("near.c", R"(puts("100000051");)");
  EXPECT_THAT(check("near.c --reference exact.c --tolerance 1e-6 --runs 2").output,
              HasSubstr("the tolerance accepted the integer 100000051"));
}

TEST_F(Verdicts, ACheckersExceptionIsItsOwnFault) {
  const std::string start =
      "import sys\nsame = open(sys.argv[2]).read() == open(sys.argv[3]).read()\n";
  put("typo.py", start + "sys.exit(0 if same else undefined)");
  put("asserts.py", start + "assert same");
  expect_refusal("upsolve check n.format wrong.c --reference right.c --checker typo.py",
                 "NameError");
  EXPECT_EQ(check("wrong.c --reference right.c --checker asserts.py --runs 1").status, 1);
}

TEST_F(Verdicts, ACheckerOfTestcaseAcSeesNoTrailingBlanks) {
  put("p/n.format", "n: 1..9\n");
  put_c("p/correct.c", R"(printf("%d \n 7\t\n", n);)");
  put("p/checker.py",
      "import sys\nn, output, answer = (open(name, newline='').read() for name in sys.argv[1:])\n"
      "assert output == answer == n.strip() + '\\n 7'\n");
  put_c("blanks.c", R"(printf("%d  \r\n 7 \n\n", n);)");
  put_c("unindented.c", R"(printf("%d\n7\n", n);)");
  expect_refusal("upsolve check p blanks.c --runs 2", "rejects");
  put("p/metadata.yaml", "isSpecialJudge: true\n");
  EXPECT_EQ(shell("upsolve check p blanks.c --runs 2").status, 0);
  EXPECT_EQ(shell("upsolve check p unindented.c --runs 2 --diagnose 0").status, 1);
}

TEST_F(Verdicts, APartialScoreIsNoPass) {
  const std::string start = R"(int right = fscanf(fopen(argv[2], "r"), "%d", &n) == 1;)";
  put_c("zero.c", start + R"(fputs(right ? "ok" : "partially correct (0) bad", stderr);)");
  put_c("points.c", start + R"(fputs(right ? "points 10" : "points 2.5", stderr); return 7;)");
  put_c("padded.c", R"(printf("0%d\n", 2 * n);)");
  for (const std::string checker : {"zero.c", "points.c"}) {
    const std::string rest = " --reference right.c --runs 2 --seed 1 --checker " + checker;
    EXPECT_EQ(check("wrong.c" + rest).status, checker == "zero.c" ? 1 : 5) << checker;
    EXPECT_EQ(check("padded.c" + rest).status, 0) << checker;
  }
}

TEST_F(Verdicts, TheOutputLimitFollowsTheAnswer) {
  put("n.format", "n: 20..20\n");
  put_c("long.c", R"(for (int i = 0; i < n * 1000; i++) printf("%01000d\n", i);)");
  put_c("endless.c", R"(for (;;) printf("%01000d\n", n);)");
  EXPECT_EQ(check("long.c --reference long.c --runs 1").status, 0);
  EXPECT_THAT(check("long.c --json").output, HasSubstr(R"("reason":"no-answers")"));
  EXPECT_THAT(check("endless.c --reference long.c").output, HasSubstr("output limit"));
}

TEST_F(Verdicts, ATimeLimitFromATooSmallArrayGetsTheSanitizersLine) {
  put_c("small.c", "static volatile int a[3]; a[n] = 1; while (n > 3) {}");
  const Result result = check("small.c --time-limit 0.1 --seed 1");
  EXPECT_THAT(result.output, HasSubstr("time limit"));
  EXPECT_THAT(result.output, HasSubstr("line 4: index 4 out of bounds"));
}

TEST_F(Verdicts, AReferenceThatIsAlwaysSlowIsPointedOut) {
  put_c("slow.c", R"(usleep(600000); printf("%d\n", 2 * n);)");
  EXPECT_THAT(check("right.c --reference slow.c --runs 1").output,
              HasSubstr("or more on every input, so few were tried"));
}

TEST_F(Verdicts, ASingleNumberShrinksPastValuesThatPass) {
  put("n.format", "n: 1..1000\n");
  put_c("sparse.c", R"(printf("%d\n", 2 * n + (n % 47 == 9));)");
  shell("echo 996 >t/1.in");
  EXPECT_THAT(check("sparse.c --reference right.c --tests t").output, HasSubstr("Input\n  9\n"));
}

TEST_F(Verdicts, ARequiredProgramThatRunsOutOfTimeCallsNothingIllegal) {
  put("n.format", "n: 1..9\nrequire program \"sleep.c\"\n");
  put_c("sleep.c", "pause();");
  expect_refusal("echo 1 | upsolve validate n.format", "cannot judge");
}

}  // namespace
}  // namespace upsolve::cli
