// Whole checks on a system that refuses user namespaces.

#include "cli/shell_fixture.hpp"
#include "reverse_validator/validators.hpp"
#include "run/mechanisms.hpp"

namespace upsolve::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string kRefusing = "'" UPSOLVE_SOURCE_DIR "/tests/run/without_namespaces.sh' user ";

class WithoutNamespaces : public ShellTest {
 protected:
  /// With a cache of its own, so that every build is made here.
  Result check(const std::string& arguments) const {
    Result result = shell("mkdir -p tmp; TMPDIR=$PWD/tmp XDG_CACHE_HOME=$PWD/cache " + kRefusing +
                          "env -u UPSOLVE_DIAGNOSE upsolve check " + arguments);
    EXPECT_TRUE(is_empty(home() / "tmp"));
    EXPECT_THAT(result.output + result.errors, Not(HasSubstr("upsolve-")));
    return result;
  }

  void SetUp() override {
    put("p/metadata.yaml", "timeLimitMs: 1000\n");
    put("p/validator.cpp", inputs::validator_with(inputs::kList));
    put("p/correct_1.py", "input()\nprint(max(map(int, input().split())))\n");
  }
};

TEST_F(WithoutNamespaces, AValidatorRunsBackwardsAndTheFaultyLineIsFound) {
  put("least.py", "input()\nnumbers = list(map(int, input().split()))\nprint(min(numbers))\n");
  const Result result = check("p least.py --seed 1 --diagnose 300");
  EXPECT_EQ(result.status, 1) << result.errors;
  EXPECT_THAT(result.output, AllOf(HasSubstr("wrong answer"), HasSubstr("Input\n  2\n"),
                                   HasSubstr("least.py:3:1: print(min(numbers))")));
}

TEST_F(WithoutNamespaces, ASanitizerNamesTheUsersLine) {
  put("n.format", "n: 1..8\n");
  put("echo.py", "print(input())\n");
  put("past.c", R"(#include <stdio.h>
#include <stdlib.h>
int main() {
  int n;
  scanf("%d", &n);
  volatile char* marks = malloc(n);
  marks[n] = 1;
  printf("%d\n", n);
})");
  const Result result = check("n.format past.c --reference echo.py");
  EXPECT_EQ(result.status, 1) << result.errors;
  EXPECT_THAT(result.output,
              AllOf(HasSubstr("undefined behaviour"), HasSubstr("past.c:7:3: marks[n] = 1;")));
}

TEST_F(WithoutNamespaces, AnInteractorJudgesADialogue) {
  shell("cp -r '" UPSOLVE_SOURCE_DIR "/examples/guess' .");
  const Result result =
      check("guess/guess.format guess/fast.c --interactor guess/interactor.py --seed 1");
  EXPECT_EQ(result.status, 1) << result.errors;
  EXPECT_THAT(result.output, HasSubstr("wrong answer"));
}

TEST_F(WithoutNamespaces, AndWithoutLandlockNothingRuns) {
  put("a.py", "print(0)\n");
  run::without_landlock([&] {
    const Result result = check("rain a.py");
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.output + result.errors,
                AllOf(HasSubstr("no Landlock"), HasSubstr("--no-sandbox")));
  });
}

using SourceFolders = ShellTest;

TEST_F(SourceFolders, AnswersUnderUsrSrcCannotBeRead) {
  if (!run::has_namespaces()) GTEST_SKIP() << "a folder cannot be mounted at /usr/src here";
  put("app/tests/1.in", "1\n");
  put("app/tests/1.out", "secret\n");
  put("app/peek.py", R"(import os
try: print(os.read(os.open("/usr/src/tests/1." + "out", 0), 6).decode())
except OSError: print("unreadable")
)");
  const std::string check = "upsolve check tests --command 'python3 /usr/src/peek.py'";
  const std::string mounted = "bwrap --dev-bind / / --bind app /usr/src --chdir /usr/src ";
  EXPECT_EQ(shell(mounted + check + " --no-sandbox").status, 0);
  for (const std::string& system : {mounted, mounted + kRefusing}) {
    const Result result = shell(system + check);
    EXPECT_EQ(result.status, 1) << result.errors;
    EXPECT_THAT(result.output, HasSubstr("unreadable"));
  }
}

}  // namespace
}  // namespace upsolve::cli
