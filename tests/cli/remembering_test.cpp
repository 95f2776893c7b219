#include "cli/check_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using Remembering = CheckTest;

constexpr const char* kFixed = "the earlier failure is fixed";

TEST_F(Remembering, AFixIsNoticedOnlyForTheProgramThatFailed) {
  const auto only = [](const char* verdict) {
    return AllOf(HasSubstr(verdict), Not(HasSubstr(kFixed)));
  };
  EXPECT_THAT(shell("upsolve check rain wrong.py").output, only("wrong answer"));
  EXPECT_EQ(shell("cat state/upsolve/counterexamples/rain/wrong_py-*.in").output, "1 1\n0\n");
  shell("cp right.py wrong.py; mkdir other; cp wrong.py other");
  EXPECT_THAT(shell("upsolve check rain ./wrong.py --runs 2").output, HasSubstr(kFixed));
  EXPECT_THAT(shell("upsolve check rain other/wrong.py --runs 2").output, only("passed"));
  EXPECT_THAT(shell("upsolve check rain wrong.py --runs 2 --seed 1").output, only("passed"));
}

TEST_F(Remembering, AFailureOnAnothersInputSaysSoAndRepeats) {
  shell("upsolve check rain wrong.py");
  put("rare.py", rain_printing("water + ((h, a) == (1, [0]))"));
  const Result first = shell("upsolve check rain rare.py --runs 2 --verbose");
  EXPECT_THAT(first.output, HasSubstr("remembered from an earlier check"));
  EXPECT_EQ(after("Repeat: ", first.output), "upsolve check rain rare.py --runs 2");
  EXPECT_EQ(shell(after("Repeat: ", first.output)).status, 1);
}

TEST_F(Remembering, JsonSaysWhereACounterexampleCameFrom) {
  shell("mkdir t; echo 1 1 0 >t/1.in");
  const std::string line = "upsolve check rain wrong.py --json";
  EXPECT_THAT(shell(line).output, HasSubstr(R"("origin":"format")"));
  EXPECT_THAT(shell(line).output, HasSubstr(R"("origin":"remembered")"));
  EXPECT_THAT(shell(line + " --seed 1 --tests t").output, HasSubstr(R"("origin":"test")"));
}

TEST_F(Remembering, AFolderThatCannotBeWrittenIsNoError) {
  put("state", "a file");
  const Result result = shell("upsolve check rain wrong.py");
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.errors, "");
}

TEST_F(Remembering, ChecksAtOnceKeepTheLatestFiveHundred) {
  shell(
      "upsolve check rain wrong.py; cd state/upsolve/counterexamples/rain;"
      "name=$(ls); tee $(seq -f %g$name 520) <$name; rm $name; touch -d yesterday *");
  const Result result = shell(
      "for n in 1 2 3; do upsolve check rain wrong.py --seed 1 >/dev/null & done; wait;"
      "cd state/upsolve/counterexamples/rain; ls | wc -l; cat wrong_py*");
  EXPECT_EQ(result.output, "500\n1 1\n0\n");
  EXPECT_EQ(result.errors, "");
}

TEST_F(Remembering, AnInputIsNotTriedOnceAHelpersModuleHeaderOrScriptHasChanged) {
  put("mine.py", "print(int(input()))\n");
  put("slow.py", "print(abs(int(input())))\n");
  put("draw.py", "import sys, least\nprint(least.N + int(sys.argv[1]) % 5)\n");
  put("draw.c", R"(#include <stdio.h>
    #include <stdlib.h>
    #include "least.h"
    int main(int count, char** words) { printf("%d\n", N + (int)(atoll(words[1]) % 5)); })");
  const auto set_least = [&](const std::string& least) {
    put("least.py", "N = " + least + '\n');
    put("least.h", "#define N " + least + '\n');
    put("alone.py", "import sys\nprint(" + least + " + int(sys.argv[1]) % 5)\n");
  };
  for (const std::string generator : {"draw.py", "draw.c", "'python3 alone.py'"}) {
    const std::string check =
        "upsolve check mine.py --reference slow.py --runs 2 --verbose --generator " + generator;
    set_least("-9");
    EXPECT_EQ(shell(check).status, 1) << generator;
    EXPECT_THAT(shell(check).output, HasSubstr("remembered from an earlier check")) << generator;
    set_least("1");
    EXPECT_THAT(shell(check).output, AllOf(HasSubstr("passed"), Not(HasSubstr(kFixed))))
        << generator;
  }
}

TEST_F(Remembering, AFixInTheProgramsOwnModuleIsNoticed) {
  put("main.py", "import wrong\n");
  EXPECT_EQ(shell("upsolve check rain main.py --runs 2").status, 1);
  EXPECT_THAT(shell("cp right.py wrong.py; upsolve check rain main.py --runs 2").output,
              HasSubstr(kFixed));
}

}  // namespace
}  // namespace upsolve::cli
