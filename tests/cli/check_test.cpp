#include "cli/check_fixture.hpp"
#include "support/text.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using Check = CheckTest;

TEST_F(Check, APassCountsItsInputs) {
  const Result result = shell("upsolve check rain right.py --runs 4");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.output, HasSubstr("right.py: passed, 4 inputs found no failure"));
  EXPECT_EQ(result.errors, "");
}

TEST_F(Check, ABudgetEndsTheSearch) {
  put("slow.py", "import time\ntime.sleep(0.05)\n" + get("right.py"));
  const Result result =
      shell("upsolve check rain slow.py --budget 0.2 --runs 1000000000 --jobs 1 --json");
  EXPECT_EQ(result.status, 5);
  EXPECT_THAT(result.output, HasSubstr(R"("reason":"too-few-inputs")"));
}

TEST_F(Check, TheSuggestedCommandRepeatsTheRun) {
  put("it's $(mine).py", get("wrong.py"));
  const Result first = shell("upsolve check rain it*.py --seed 3 --verbose");
  EXPECT_EQ(first.status, 1);
  EXPECT_THAT(first.output, HasSubstr("expected \"0\", got \"1\""));
  const Result again = shell(after("Repeat: ", first.output) + " --verbose");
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
            "wrong.py wrong-answer input expected actual stderr truncated ending tolerance format "
            "compare ignore_case near_miss from_reference origin transcript\n"
            "./right.py passed None\n"
            "version problem solution language verdict inputs runs seconds seed sandbox message "
            "counterexample diagnosis adaptations warnings drawn earlier_failure_fixed judged "
            "parts tests run collection every_input reason guess\n");
}

TEST_F(Check, AVerdictLineIsNotMarkedAsTheDifference) {
  put("arma.c", R"(#include <stdio.h>
int main(void) { puts("Datele de intrare corespund restrictiilor impuse\n-7"); })");
  EXPECT_THAT(shell("upsolve check arma arma.c").output,
              testing::ContainsRegex("on line 2: expected .*, got \"-7\""));
  const std::string saved = shell("upsolve check arma arma.c --json").output;
  EXPECT_THAT(saved, testing::ContainsRegex(R"("expected":"[0-9])"));
  EXPECT_THAT(shell("upsolve report", saved).output, HasSubstr("got \"-7\""));
}

TEST_F(Check, TheFaultyLineIsLookedForUnlessTheFlagOrTheVariableForbidsIt) {
  put("n.format", "n: 1..9\n");
  put("twice.py", "print(2 * int(input()))\n");
  put("thrice.py", "n = int(input())\nprint(3 * n)\n");
  const std::string line = "upsolve check n.format thrice.py --reference twice.py";
  EXPECT_THAT(shell("UPSOLVE_DIAGNOSE=0 " + line).output, Not(HasSubstr("thrice.py:2")));
  EXPECT_THAT(shell("UPSOLVE_DIAGNOSE=60 " + line).output,
              AllOf(HasSubstr("thrice.py:2:1: print(3 * n)"), Not(HasSubstr("print(2 * n)"))));
  EXPECT_THAT(shell(line + " --diagnose 60 --reveal").output, HasSubstr("+ print(2 * n)"));
  expect_refusal("UPSOLVE_DIAGNOSE=soon " + line, "--diagnose is \"soon\"");
}

TEST_F(Check, ACompileErrorShowsTheCompilersMessage) {
  put("broken.c", "int main(void) { return undeclared; }\n");
  const Result result = shell("upsolve check rain broken.c");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.output, HasSubstr("broken.c: compile error"));
  EXPECT_THAT(result.output, HasSubstr("undeclared"));
}

TEST_F(Check, ProgramsAreNamedInExactlyOneWay) {
  expect_refusal("upsolve check rain absent.py", "cannot read absent.py");
  expect_refusal("upsolve check rain ''", "a SOLUTION is empty");
  expect_refusal("upsolve check rain right.py --command cat", "in place of SOLUTION");
  expect_refusal("upsolve check rain --command cat --language c", "leave out --language");
  expect_refusal("upsolve check rain right.py --language cobol", "must be one of c, cpp");
  expect_refusal("upsolve check rain right.py --jobs 0", "--jobs is \"0\"");
  expect_refusal("upsolve check rain right.py --time-factor nan", "from 0.01 to 100");
}

TEST_F(Check, TheSuggestedCommandKeepsTheFlagsThatBearOnTheResult) {
  put("mine", get("wrong.py"));
  const std::string flags =
      "--language python --seed 2 --budget 5 --runs 9 --time-factor 1.5 --no-sandbox";
  EXPECT_EQ(after("Repeat: ", shell("upsolve check rain mine --jobs 2 --verbose " + flags).output),
            "upsolve check rain mine " + flags);
}

TEST_F(Check, ACommandStandsInPlaceOfASolution) {
  const Result result = shell("upsolve check rain --command 'echo -5' --verbose");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.output, HasSubstr("echo -5: wrong answer"));
  EXPECT_EQ(after("Repeat: ", result.output), "upsolve check rain --command 'echo -5' --seed 1");
}

TEST_F(Check, APromptIsMarkedAsExtraText) {
  put("prompt.py", rain_printing("'Answer:', water"));
  EXPECT_THAT(shell("upsolve check rain prompt.py --runs 3").output,
              HasSubstr("  Answer: 0\n  ^^^^^^^\n"));
}

TEST_F(Check, NoControlCharacterOfAProgramOrItsNameIsPrinted) {
  put("\x1b[2J.py", R"(import os
for stream in 1, 2: os.write(stream, b"\x1b]0;title\x07 \x08\x7f \xc2\x9b2J \x9b a\rb"))");
  put("\x1b[3J.c", "#error \x1b[2J\x07\n");
  const Result result = shell(
      "upsolve check rain ?[2J.py; upsolve check rain ?[3J.c; upsolve check rain *J.*;"
      "upsolve check rain *J.* --json | tee saved; upsolve report saved");
  const std::string all = result.output + result.errors;
  EXPECT_THAT(all, HasSubstr("\\x1b]0;title\\x07"));
  EXPECT_EQ(all, printable(all));
}

TEST_F(Check, CtrlCErasesTheProgressLine) {
  // The interruption waits for the line, so it cannot come too early.
  put("interrupt.py", R"(import os, pty, sys
child, terminal = pty.fork()
if child == 0:
    os.execvp("upsolve", "upsolve check rain right.py --budget 60".split())
shown = b""
while b"searching" not in shown:
    shown += os.read(terminal, 4096)
os.write(terminal, b"\x03")
try:
    while more := os.read(terminal, 4096):
        shown += more
except OSError:
    pass
print(os.waitstatus_to_exitcode(os.wait()[1]), shown.replace(b"^C", b"").endswith(b"\r\x1b[K")))");
  EXPECT_EQ(shell("env --default-signal python3 interrupt.py").output, "-2 True\n");
}

TEST_F(Check, AClosedPipeEndsItQuietlyWithTheProgressLineErased) {
  const std::string shown =
      on_terminal("env --default-signal upsolve check rain right.py --runs 2 | true").output;
  EXPECT_THAT(shown, AllOf(HasSubstr("right.py: searching"), testing::EndsWith("\r\x1b[K")));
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
  if (w > 345) return 1;
  for (int i = 0; i < w; ++i) scanf("%d", a + i);
  for (int i = 0; i < w; ++i) {
    int left = 0, right = 0;
    for (int j = 0; j <= i; ++j) left = a[j] > left ? a[j] : left;
    for (int j = i; j < w; ++j) right = a[j] > right ? a[j] : right;
    water += (left < right ? left : right) - a[i];
  }
  printf("%d\n", water);
})");
  const std::string line = "upsolve check rain narrow.c --runs 200 --seed 1";
  const std::string first = after("Whole input: ", shell(line).output);
  ASSERT_THAT(first, testing::StartsWith((home() / "state/upsolve").string()));
  const std::string input = read_file(first);
  EXPECT_EQ(words(input).size(), 2U + 346U);

  write_file(first, "edited");
  EXPECT_EQ(read_file(after("Whole input: ", shell(line).output)), input);
  EXPECT_EQ(read_file(first), "edited");
}

TEST_F(Check, ProgressIsForTerminalsAndStaysOutOfTheResults) {
  EXPECT_THAT(on_terminal("upsolve check rain right.py --runs 2 >out").output,
              HasSubstr("\rright.py: searching"));
  EXPECT_THAT(get("out"), AllOf(HasSubstr("passed"), Not(HasSubstr("\x1b"))));
}

}  // namespace
}  // namespace upsolve::cli
