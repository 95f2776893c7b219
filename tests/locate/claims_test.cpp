#include "diagnosis/languages/prober.hpp"
#include "locate/locating.hpp"
#include "run/build/artifact.hpp"
#include "run/programs.hpp"

namespace upsolve::check {
namespace {

/// The description of a Python program's failures, for which no line is looked for.
std::string described(Task task, const std::string& text) {
  task.seconds_to_locate = 0;
  return view::Sentences(diagnosed(task, "a.py", text, inputs(400))).diagnosis;
}

const Task kList{"n: 1..500\na[n]: -9..9", kReadsAList + "print('sum', sum(a))"};

TEST(Conditions, ASizeIsTestedAtItsEdges) {
  EXPECT_THAT(described(kList, kList.reference + "\nassert n < 400"),
              testing::HasSubstr("only when n is at least 400:"));
}

TEST(Conditions, ARangeIsGivenBothItsEnds) {
  const Task task{"n: 1..1000, m: 1..1000", "print('m', input().split()[1])"};
  EXPECT_THAT(described(task, "n, m = map(int, input().split())\nprint('m', m + (300 < n < 778))"),
              testing::HasSubstr("only when n is between 301 and 777:"));
}

TEST(Conditions, AValueOfManyIsSaidOfSomeOrOfAll) {
  EXPECT_THAT(described(kList, kList.reference + "\nassert min(a) >= 0"),
              testing::HasSubstr("only when some a is negative:"));
  EXPECT_THAT(described(kList, kList.reference + "\nassert max(a) >= 0"),
              testing::HasSubstr("only when every a is negative:"));
  const std::string each = "for _ in range(int(input())):\n  n = int(input())\n  print('n', n";
  EXPECT_THAT(described({"t: 1..5\nrepeat t { n: 1..99 }", each + ")"}, each + " + (n == 1))"),
              testing::HasSubstr("only when some case has n = 1:"));
}

TEST(Slowness, TheFastInputEndsAsTheRealOneDoes) {
  const run::Program program = run::built(
      "a.py", "try:\n  for _ in range(5): print(len(input()))\nexcept EOFError:\n  print('end')");
  run::Code code(run::source_text(program), program.artifact->language->syntax);
  const run::Variant fast = diagnosis::python_prober().fast_input_and_output(code).value();
  run::Runner runner(run::build_variant(program, fast, {}).program.value());
  EXPECT_EQ(runner.run("ab\n\n", run::kGenerous).output, "2\n0\nend\n");
}

TEST(Slowness, LongWorkForEachCaseIsToldFromWorkThatGrowsWithIt) {
  const Task task{"t: 1..1e4\nrepeat t { n: 1..1000 }", "print('1\\n' * int(input()))", 0.3};
  const model::Report report = diagnosed(task, "a.c", R"(#include <stdio.h>
#include <string.h>
long long seen[4000000];
int main() {
  int t, n;
  for (scanf("%d", &t); t-- && scanf("%d", &n); printf("%lld\n", ++seen[n]))
    memset(seen, 0, sizeof seen);
})");
  EXPECT_THAT(view::Sentences(report).diagnosis,
              testing::HasSubstr("grows with t, and each case costs the same, however small"));
}

}  // namespace
}  // namespace upsolve::check
