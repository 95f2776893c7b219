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
  const Result first = shell("upsolve check rain rare.py --runs 2");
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

}  // namespace
}  // namespace upsolve::cli
