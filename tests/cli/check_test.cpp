#include "cli/shell_fixture.hpp"
#include "support/text.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

class Check : public ShellTest {
 protected:
  Check() {
    const std::string right = R"(h, w, *a = map(int, open(0).read().split())
water = sum(min(max(a[:i + 1]), max(a[i:])) - a[i] for i in range(w))
)";
    put("right.py", right + "print(water)\n");
    put("wrong.py", right + "print(water + 1)\n");
  }

  /// The rest of the line that starts with a label.
  static std::string after(std::string_view label, const std::string& report) {
    for (const std::string_view line : lines(report)) {
      if (line.starts_with(label)) return std::string(line.substr(label.size()));
    }
    ADD_FAILURE() << "no " << label << " in " << report;
    return "";
  }
};

TEST_F(Check, APassCountsItsInputs) {
  const Result result = shell("upsolve check rain right.py --runs 4");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.output, HasSubstr("right.py: passed, 4 inputs found no failure"));
  EXPECT_EQ(result.errors, "");
}

TEST_F(Check, ABudgetEndsTheSearch) {
  EXPECT_EQ(shell("upsolve check rain right.py --budget 0.2 --runs 1000000000").status, 0);
}

TEST_F(Check, TheSuggestedCommandRepeatsTheRun) {
  put("it's $(mine).py", get("wrong.py"));
  const Result first = shell("upsolve check rain it*.py --seed 3");
  EXPECT_EQ(first.status, 1);
  EXPECT_THAT(first.output, HasSubstr("expected \"0\", got \"1\""));
  const Result again = shell(after("Repeat: ", first.output));
  EXPECT_EQ(again.status, 1);
  EXPECT_THAT(again.output, HasSubstr("it's $(mine).py: wrong answer"));
  EXPECT_THAT(again.output, HasSubstr("seed 3\n"));
}

TEST_F(Check, JsonIsOneLineAProgramAndTheWorstStatusWins) {
  put("keys.py", R"(import json, sys
for report in map(json.loads, sys.stdin):
    print(report["solution"], report["verdict"], *(report["counterexample"] or [None]))
print(*report))");
  EXPECT_EQ(shell("upsolve check rain wrong.py ./right.py --runs 3 --json >out.jsonl").status, 1);
  EXPECT_EQ(shell("python3 keys.py <out.jsonl").output,
            "wrong.py wrong-answer input expected actual stderr truncated\n"
            "./right.py passed None\n"
            "version problem solution language verdict inputs runs seconds seed sandbox message "
            "counterexample diagnosis adaptations warnings\n");
}

TEST_F(Check, AVerdictLineIsNotMarkedAsTheDifference) {
  put("arma.c", R"(#include <stdio.h>
int main(void) { puts("Datele de intrare corespund restrictiilor impuse\n-7"); })");
  EXPECT_THAT(shell("upsolve check arma arma.c").output,
              testing::ContainsRegex("on line 2: expected .*, got \"-7\""));
}

TEST_F(Check, ACompileErrorShowsTheCompilersMessage) {
  put("broken.c", "int main(void) { return undeclared; }\n");
  const Result result = shell("upsolve check rain broken.c");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.output, HasSubstr("broken.c: compile error"));
  EXPECT_THAT(result.output, HasSubstr("undeclared"));
}

TEST_F(Check, AnAbsentFileDoesNotStopTheOthers) {
  const Result result = shell("upsolve check rain absent.py right.py --runs 2");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, HasSubstr("cannot read absent.py"));
  EXPECT_THAT(result.output, HasSubstr("right.py: passed"));
}

TEST_F(Check, AMachineWithoutToolsIsNotTheProgramsFault) {
  const Result result =
      shell("ln -s \"$(command -v upsolve)\" . && PATH=$PWD upsolve check rain right.py");
  EXPECT_EQ(result.status, 3);
  EXPECT_THAT(result.output, HasSubstr("right.py: not run"));
}

TEST_F(Check, ALongInputIsSavedAndAnEditedCopyIsKept) {
  put("narrow.c", R"(#include <stdio.h>
int a[500], h, w, water;
int main(void) {
  scanf("%d %d", &h, &w);
  if (w > 45) return 1;
  for (int i = 0; i < w; ++i) scanf("%d", a + i);
  for (int i = 0; i < w; ++i) {
    int left = 0, right = 0;
    for (int j = 0; j <= i; ++j) left = a[j] > left ? a[j] : left;
    for (int j = i; j < w; ++j) right = a[j] > right ? a[j] : right;
    water += (left < right ? left : right) - a[i];
  }
  printf("%d\n", water);
})");
  const std::string line = "upsolve check rain narrow.c --runs 200";
  const std::string first = after("Whole input: ", shell(line).output);
  ASSERT_THAT(first, testing::StartsWith((home() / "state/upsolve").string()));
  const std::string input = read_file(first);
  EXPECT_EQ(words(input).size(), 2U + 46U);

  write_file(first, "edited");
  EXPECT_EQ(read_file(after("Whole input: ", shell(line).output)), input);
  EXPECT_EQ(read_file(first), "edited");
}

TEST_F(Check, ProgressIsForTerminalsAndStaysOutOfTheResults) {
  EXPECT_THAT(on_terminal("upsolve check rain right.py --runs 2 >out").output,
              HasSubstr("\rright.py: searching"));
  EXPECT_THAT(get("out"), Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace upsolve::cli
