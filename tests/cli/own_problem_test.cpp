#include <fmt/format.h>

#include "cli/shell_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;

/// A shell in a folder with a problem of the user's own: the sum of a list.
class OwnProblem : public ShellTest {
 protected:
  OwnProblem() {
    put("sum.format", "n: 1..3000\na[n]: -1e9..1e9\n");
    put_program("right.py", "print(sum(a))");
  }

  void put_program(const std::string& name, const std::string& lines) const {
    put(name, "n, *a = map(int, open(0).read().split())\n" + lines + "\n");
  }

  Result check(const std::string& arguments) const {
    return shell("upsolve check sum.format --seed 1 " + arguments);
  }
};

TEST_F(OwnProblem, AnOverflowShowsOnFewValuesBesideItsFormat) {
  put_program("narrow.py", "print((sum(a) + 2**31) % 2**32 - 2**31)");
  const Result result = check("narrow.py --reference right.py --runs 200 --json");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.output, HasSubstr(R"("input":"3\n147483648 1000000000 1000000000\n")"));
  EXPECT_THAT(result.output, HasSubstr(R"("format":"n: 1..3000\n)"));
  EXPECT_THAT(result.output, HasSubstr("modulo 2^32"));
  EXPECT_THAT(shell("upsolve report", result.output).output, HasSubstr("wrong answer"));
}

TEST_F(OwnProblem, AReferenceThatGivesOutIsNeverTheSolutionsFault) {
  put_program("slow.py", "while n > 11: pass\nprint(sum(a))");
  put_program("frail.py", "assert n <= 11\nprint(sum(a))");
  for (const std::string reference : {"slow.py", "frail.py"}) {
    const Result result = check("right.py --verbose --runs 60 --reference " + reference);
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.output, HasSubstr("compared answers only for n <= 1"));
    EXPECT_THAT(result.output, HasSubstr("Drawn: n 1..3,000"));
  }
}

TEST_F(OwnProblem, ABrokenReferenceIsWrongUsage) {
  put("syntax.py", "def");
  put_program("crash.py", "1 / 0");
  expect_refusal("upsolve check sum.format right.py --reference syntax.py",
                 "the reference syntax.py does not build");
  expect_refusal("upsolve check sum.format right.py --reference crash.py", "ZeroDivisionError");
  expect_refusal("upsolve check rain right.py --reference right.py", "has its own answers");
}

TEST_F(OwnProblem, WithoutAReferenceTheLargestInputsStillCrashAProgram) {
  put_program("short.py", "assert n < 1000\nprint('anything')");
  const Result result = check("short.py --runs 100 --json");
  EXPECT_THAT(result.output, HasSubstr(R"("verdict":"runtime-error")"));
  EXPECT_THAT(result.output, HasSubstr(R"("input":"1000\n0 0 0)"));
  EXPECT_THAT(result.output, HasSubstr(R"("expected":null)"));
}

TEST_F(OwnProblem, LimitsComeFromTheFlagsAndAnOpenSizeIsNoGroundForThem) {
  put_program("loop.py", "while n > 1: pass");
  put_program("hog.py", "hog = bytearray(b'x') * 90_000_000");
  EXPECT_THAT(check("loop.py --time-limit 0.1 --runs 9").output,
              HasSubstr("time limit (still running after 0.3 s"));
  EXPECT_THAT(check("hog.py --memory-limit 64 --runs 1").output, HasSubstr("memory limit"));
  put("sum.format", "n: 1..\na[n]: 0..0\n");
  EXPECT_THAT(check("loop.py --time-limit 0.1 --runs 2 --json").output,
              HasSubstr(R"("reason":"no-answers")"));
}

TEST_F(OwnProblem, AToleranceIsAbsoluteOrRelative) {
  put_program("near.py", "print(sum(a) * (1 + 4e-7) + 4e-7)");
  EXPECT_EQ(check("near.py --reference right.py --runs 40 --tolerance 1e-6").status, 0);
  EXPECT_EQ(check("near.py --reference right.py --runs 40 --tolerance 1e-7").status, 1);
  put_program("nan.py", "print('nan')");
  EXPECT_EQ(check("nan.py --reference right.py --runs 9 --tolerance 1").status, 1);
}

TEST_F(OwnProblem, ACheckerDecidesAndItsOwnFaultsAreNotTheSolutions) {
  put("parity.h",
      "#include <stdio.h>\nlong last(const char* path) { long n = 0; fscanf(fopen(path, \"r\"), "
      "\"%ld\", &n); return n & 1; }");
  put("parity.c",
      "#include \"parity.h\"\nint main(int c, char** v) { if (last(v[2]) == last(v[3])) return 0; "
      "fputs(\"odd one out\", stderr); return 1; }");
  put_program("plus2.py", "print(sum(a) + 2)");
  put_program("plus1.py", "print(sum(a) + (n > 1))");
  EXPECT_EQ(check("plus2.py --reference right.py --checker parity.c --runs 30").status, 0);
  const Result wrong = check("plus1.py --reference right.py --checker parity.c --runs 30");
  EXPECT_THAT(wrong.output, HasSubstr("the checker says: odd one out"));
  EXPECT_THAT(wrong.output, HasSubstr("  2\n  0 0\n"));
  put("three.py", "exit(3)");
  put("never.py", "exit(1)");
  expect_refusal("upsolve check sum.format right.py --reference right.py --checker three.py",
                 "exit status 3");
  expect_refusal("upsolve check sum.format right.py --reference right.py --checker never.py",
                 "rejects the right answer too");
}

TEST_F(OwnProblem, AJudgesLargeTestBecomesASmallOne) {
  put_program("unlucky.py", "print(sum(x for x in a if x != 123457))");
  put_program("frail.py", "assert n <= 300\nprint(sum(a))");
  shell(
      "mkdir t; (echo 3000; seq 122001 125000) > t/big.in; printf '\\357\\273\\277370501500\\r\\n' "
      "> t/big.ans");
  EXPECT_EQ(check("right.py --tests t --runs 1").status, 0);
  const Result result = check("unlucky.py --reference frail.py --tests t --runs 1");
  EXPECT_THAT(result.output, HasSubstr("  1\n  123457\n"));
  EXPECT_THAT(result.output, HasSubstr("it fails the test t/big.in"));
  EXPECT_THAT(check("unlucky.py --tests t").output,
              HasSubstr("with a --reference, that could be shrunk"));
  put("t/bad.in", "0");
  expect_refusal("upsolve check sum.format right.py --tests t",
                 "t/bad.in does not meet the format");
}

TEST_F(OwnProblem, AGeneratorsInputsAreValidatedAndShrunk) {
  put_program("unlucky.py", "print(sum(x for x in a if x != 123457))");
  put("gen.py", "import sys\nprint(3, int(sys.argv[1]) % 100, 123457, 5)");
  EXPECT_THAT(check("unlucky.py --reference right.py --generator gen.py --runs 60").output,
              HasSubstr("  1\n  123457\n"));
  put("gen.py", "print(2, 1)");
  expect_refusal("upsolve check sum.format right.py --generator gen.py --runs 60",
                 "the input ends before a[1]");
}

TEST_F(OwnProblem, AGuaranteeProgramFiltersWhatIsDrawnAndShrunk) {
  put("sum.format", "n: 1..9\na[n]: 0..9\nrequire program \"legal.py\"\n");
  put_program("legal.py", "exit(sum(a) % 3 != 2)");
  put_program("zero.py", "print(0)");
  EXPECT_EQ(shell("upsolve validate sum.format", "1 2").status, 0);
  EXPECT_EQ(shell("upsolve validate sum.format", "1 3").status, 1);
  EXPECT_EQ(shell("upsolve gen sum.format | upsolve validate sum.format").status, 0);
  EXPECT_THAT(check("zero.py --reference right.py --runs 9").output, HasSubstr("  1\n  2\n"));
  EXPECT_THAT(check("right.py --runs 40 --verbose").output,
              HasSubstr("% of draws rejected, most as the program legal.py"));
}

TEST_F(OwnProblem, SetNarrowsAnyProblem) {
  put_program("short.py", "assert n <= 8\nprint(sum(a))");
  EXPECT_EQ(check("--set n=1..8 short.py --set a=0..1 --reference right.py --runs 80").status, 0);
  for (const std::string narrowed :
       {"lab --set n=5 --set m=10", "toto --set p=1 --set bid=36", "rain --set h=1",
        "pipe --set cell=0", "arma --set wall=5 --set k=100",
        "sensors --set x=-3..-2 --set k=900.."}) {
    const std::string line = fmt::format(
        "upsolve gen {0} --count 60 --out g --force && upsolve validate {0} g/060.in", narrowed);
    EXPECT_EQ(shell(line).status, 0) << narrowed;
  }
  expect_refusal("upsolve gen sum.format --set m=1", "no field with a range is named m");
}

TEST_F(OwnProblem, AFaultyFormatGetsItsFileAndACaret) {
  put("bad.format", "n: 1..9\na[m]: 1..9");
  expect_refusal("upsolve gen bad.format", "bad.format:2:3: no earlier field is named m");
  expect_refusal("upsolve solve sum.format", "only a built-in problem");
}

}  // namespace
}  // namespace upsolve::cli
