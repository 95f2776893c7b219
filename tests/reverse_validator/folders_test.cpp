#include "cli/shell_fixture.hpp"
#include "reverse_validator/validators.hpp"

namespace upsolve::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The largest of some numbers, as a collection's folder: accepted solutions and a validator.
class DrawnFolder : public ShellTest {
 protected:
  void SetUp() override {
    shell("mkdir p");
    put("p/metadata.yaml", "externalLink: https://judge.example/1\ntimeLimitMs: 1000\n");
    put("p/validator.cpp", inputs::validator_with(inputs::kList));
    put("p/correct_1.py", kRead + "print(max(a))\n");
    put("zero.py", kRead + "print(max(a + [0]))\n");
  }

  const std::string kRead = "input()\na = list(map(int, input().split()))\n";
};

TEST_F(DrawnFolder, AValidatorAndASolutionAreEnough) {
  const Result result = shell("upsolve check p zero.py --verbose");
  EXPECT_EQ(result.status, 1) << result.errors;
  EXPECT_THAT(result.output,
              AllOf(HasSubstr("Input\n  1\n  -1\n"), HasSubstr("the validator accepts it"),
                    HasSubstr("only when the answer is negative")));
  EXPECT_THAT(
      shell("upsolve check p p/correct_1.py --reference zero.py --set a=0..9 --runs 30").output,
      HasSubstr("passed"));
  EXPECT_THAT(shell("upsolve gen p | upsolve validate p").output, HasSubstr("legal"));
  EXPECT_THAT(shell("echo 0 | upsolve validate p").output, HasSubstr("must be 1..100000"));
  EXPECT_THAT(shell("upsolve verify p --json --runs 20").output,
              AllOf(HasSubstr(R"("ok":true)"), HasSubstr(R"("drawn":100)")));
}

TEST_F(DrawnFolder, AnInputOnWhichAnySolutionCrashesOrDiffersIsDropped) {
  for (const char* second : {"assert max(a) >= 0\nprint(max(a))\n", "print(max(a + [0]))\n"}) {
    put("p/correct_2.py", kRead + second);
    EXPECT_THAT(shell("upsolve check p zero.py --runs 40 --seed 1").output, HasSubstr("passed"));
  }
}

TEST_F(DrawnFolder, ASolutionThatDoesNotBuildIsPassedOverForTheNext) {
  put("p/correct_0.cpp", "#include <header_of_a_later_standard>\n");
  EXPECT_THAT(shell("upsolve check p zero.py").output,
              AllOf(HasSubstr("wrong answer"), HasSubstr("correct_0.cpp cannot be used")));
}

TEST_F(DrawnFolder, TheFoldersOwnHeaderConfirmsACounterexample) {
  // It is stricter than the bounds say: no value is -1.
  put("p/testlib.h", R"(#include <cstdio>
#include <cstdlib>
namespace std {}
struct {
  int readInt(int, int, const char*) { int x; if (scanf("%d", &x) != 1 || x == -1) exit(3); return x; }
  void readInts(int n, int, int, const char*) { while (n--) readInt(0, 0, ""); }
  void readEoln() {}
  void readEof() {}
} inf;
void registerValidation(int, char**) {}
)");
  EXPECT_THAT(shell("upsolve check p zero.py").output, HasSubstr("Input\n  1\n  -2\n"));
}

TEST_F(DrawnFolder, AValidatorMayCountOnTheHeadersThatTestlibIncludes) {
  put("p/validator.cpp",
      inputs::validator_with("std::stringstream unused; std::function<void()> read = [] {" +
                             std::string(inputs::kList) + "}; read();"));
  EXPECT_THAT(shell("upsolve check p zero.py").output, HasSubstr("Input\n  1\n  -1\n"));
}

TEST_F(DrawnFolder, WithNoSampleAValidatorThatCannotDrawIsNamedAsTheCause) {
  put("p/testlib.h", "void registerValidation() {}\nint rare() { return 0; }\n");
  put("p/validator.cpp",
      "#include \"testlib.h\"\nint main() { registerValidation(); return rare(); }\n");
  EXPECT_THAT(shell("upsolve check p zero.py").errors,
              HasSubstr("the validator cannot be run backwards"));
}

TEST_F(DrawnFolder, AValidatorThatNeedsMoreOfTestlibFallsBackToEdits) {
  put("p/testlib.h",
      "#include <cstdio>\nvoid registerValidation() {}\n"
      "bool rare() { int n, x; if (scanf(\"%d\", &n) != 1 || n < 1) return false;\n"
      "while (scanf(\"%d\", &x) == 1) --n; return n == 0; }\n");
  put("p/validator.cpp",
      "#include \"testlib.h\"\nint main() { registerValidation(); return rare() ? 0 : 3; }\n");
  put("p/1.in", "3\n-5 -8 -9\n");
  EXPECT_THAT(shell("upsolve check p zero.py").output,
              AllOf(HasSubstr("Input\n  1\n  -1\n"), Not(HasSubstr("cannot be used"))));
}

}  // namespace
}  // namespace upsolve::cli
