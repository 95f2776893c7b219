#include <atomic>

#include "format/model/input.hpp"
#include "judging/oracles.hpp"
#include "locate/locating.hpp"
#include "view/data/json.hpp"
#include "view/terminal/report.hpp"
#include "view/terminal/table.hpp"

namespace upsolve::check {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

void expect_fix(const model::Report& report, int line, std::string_view part) {
  ASSERT_TRUE(report.diagnosis && report.diagnosis->edit) << view::terminal_report(report, {}, {});
  EXPECT_EQ(report.diagnosis->lines.at(0), line);
  EXPECT_THAT(report.diagnosis->edit->to, HasSubstr(part));
}

std::vector<int> lines_of(const model::Report& report) {
  EXPECT_TRUE(report.counterexample);
  return report.diagnosis ? report.diagnosis->lines : std::vector<int>();
}

TEST(Locating, AComparisonInPythonIsFoundAndShownOnlyOnRequest) {
  const Task task{"n: 1..20\na[n]: 1..9", kReadsAList + "print(sum(x >= 5 for x in a))"};
  model::Report report = diagnosed(
      task, "a.py",
      kReadsAList +
          "count = 0\nfor x in a:\n    if x > 5:  # 많다\n        count += 1\nprint(count)\n");
  expect_fix(report, 5, "if x >= 5:");
  EXPECT_THAT(view::terminal_report(report, {}, {}),
              AllOf(HasSubstr("a.py:5:5: if x > 5:  # 많다\nOne change on this line fixes all "),
                    HasSubstr("  + if x >= 5:")));
  const model::Report saved = view::read_json_lines(view::json_line(report)).at(0);
  EXPECT_EQ(view::terminal_remarks(saved, {}, {}), view::terminal_remarks(report, {}, {}));
}

TEST(Locating, AnElifThatNeverRanIsFound) {
  const Task task{"a: 0..99, b: 0..99", "print(sum(int(x) > 49 for x in input().split()))"};
  expect_fix(diagnosed(task, "a.py",
                       "a, b = map(int, input().split())\ncount = 0\nif a > 49:\n    count += 1\n"
                       "elif b > 49:\n    count += 1\nprint(count)\n"),
             5, "if b > 49:");
}

TEST(Locating, AProgramThatReservesADeepStackIsEditedToo) {
  expect_fix(diagnosed(kLargest, "a.py",
                       kReadsAList + "import threading\nthreading.stack_size(1 << 29)\n"
                                     "threading.Thread(target=lambda: print(min(a))).start()\n"),
             5, "max(a)");
}

TEST(Locating, AStartingValueInCIsFound) {
  const std::string body =
      "int best = 0;\nfor (int i = 0; i < n; i++)\n  if (a[i] > best) best = "
      "a[i];\nprintf(\"%d\\n\", best);";
  expect_fix(diagnosed(kLargest, "a.c", in_c(body)), 5, "best = -");
}

TEST(Locating, AnotherVariableInALambdaBehindAMacroIsFound) {
  expect_fix(diagnosed(kLargest, "a.cpp", R"(#include <cstdio>
#define rep(i, n) for (int i = 0; i < (n); ++i)
constexpr int kMost = 50;
int a[kMost];
int main() {
  int n;
  scanf("%d", &n);
  rep(i, n) scanf("%d", a + i);
  auto larger = [](int x, int y) {
    return x > y ? x : x;
  };
  int best = a[0];
  rep(i, n) best = larger(best, a[i]);
  printf("%d\n", best);
})"),
             10, "x : y");
}

TEST(Locating, MinForMaxInJavaIsFound) {
  const std::string body =
      "@SuppressWarnings(\"all\") int best;\nbest = a[0];\nfor (int x : a) best = Math.min(best, "
      "x);\nSystem.out.println(best);";
  expect_fix(diagnosed(kLargest, "Main.java", in_java(body)), 7, "Math.max");
}

TEST(Long, AnEndlessLoopIsLocated) {
  Task quick = kLargest;
  quick.time_limit = 0.1;
  const std::string loop =
      "int best = a[0], i = 0;\nwhile (i < n) {\n  if (a[i] == best && i > 2) i -= 0;\n"
      "  else if (a[i++] > best) best = a[i - 1];\n}\nprintf(\"%d\\n\", best);";
  EXPECT_THAT(lines_of(diagnosed(quick, "a.c", in_c(loop))), testing::Contains(7));
}

TEST(Locating, ALeftoverPrintIsFound) {
  const model::Report report =
      diagnosed(kLargest, "a.py", kReadsAList + "print('n is', n)\nprint(max(a))\n");
  ASSERT_TRUE(report.diagnosis && report.diagnosis->edit);
  EXPECT_EQ(report.diagnosis->lines.at(0), 3);
  EXPECT_EQ(report.diagnosis->edit->from, "print('n is', n)");
  EXPECT_EQ(report.diagnosis->edit->to, "");
}

TEST(Locating, AValueThatIsNeverPrintedIsFound) {
  expect_fix(diagnosed(kLargest, "a.py", kReadsAList + "a.sort()\na[-1]\n"), 4, "print(a[-1])");
}

TEST(Locating, AnInfinityThatIsPrintedIsFound) {
  const Task least_even{kLargest.format,
                        kReadsAList + "print(min((x for x in a if x % 2 == 0), default=-1))"};
  expect_fix(diagnosed(least_even, "a.py",
                       kReadsAList + "best = float('inf')\nfor x in a:\n    if x % 2 == 0:\n"
                                     "        best = min(best, x)\nprint(best)\n"),
             7, "print(-1 if ");
  expect_fix(diagnosed(least_even, "Main.java",
                       in_java("int best = 1 << 30;\nfor (int x : a) if (x % 2 == 0) best = "
                               "Math.min(best, x);\nSystem.out.println(best);")),
             7, "? -1 : best");
}

TEST(Locating, AnEditThatThereIsNoTimeToConfirmIsALead) {
  const TemporaryFolder folder;
  write_file(folder.path() / "p.format", "a: 1..999, b: 1..999");
  Problem problem = load::load_problem({folder.path() / "p.format"});
  // The oracle's time runs out before it has given the hundred new answers that confirm an edit.
  std::atomic<int> answers = 0;
  problem.oracle = judging::solver_oracle([&](const model::Input& input) {
    if (++answers > 60) throw Interrupted();
    const auto& numbers = input.structure<format::Input>();
    return std::to_string(numbers.number("a") + numbers.number("b"));
  });
  Options options = inputs(150);
  options.seconds_to_locate = 120;
  options.reveals_the_edit = true;
  const model::Report lead =
      check_text(problem, "a.py", "a, b = map(int, input().split())\nprint(a - b)\n", options);
  ASSERT_THAT(lines_of(lead), ElementsAre(2));
  EXPECT_THAT(view::Sentences(lead).grounds, HasSubstr("A lead, not a proof"));
  EXPECT_EQ(lead.diagnosis->edit.value_or(model::LineEdit()).to, "print(a + b)");
}

TEST(Locating, AWrongIdeaGetsNoLine) {
  const Task residues{"n: 1..20\na[n]: 1..99", kReadsAList + "print(len({x % 7 for x in a}))"};
  EXPECT_THAT(lines_of(diagnosed(residues, "a.py", kReadsAList + "print(len(set(a)))\n")),
              IsEmpty());
}

TEST(Locating, ALineThatRunsOnlyInFailuresIsALead) {
  const model::Report lead =
      diagnosed({kLargest.format, kReadsAList + "print(max(a) if n % 2 else sum(a) * n + 7)"},
                "a.py", kReadsAList + "if n % 2:\n    print(max(a))\nelse:\n    print('even')\n");
  EXPECT_EQ(lines_of(lead).at(0), 6);
  EXPECT_THAT(view::Sentences(lead).grounds, HasSubstr("A lead, not a proof"));
}

TEST(Locating, AConditionThatLacksAClauseIsALeadAndNoFix) {
  const auto program = [](const std::string& clause) {
    return "a, b = map(int, input().split())\nprice = 7 * a\nif a > 90" + clause +
           ":\n    price = price * price // 3\nprint(price)\n";
  };
  const model::Report lead = diagnosed({"a: 1..99, b: 1..99", program(" and b * b % 13 == 3")},
                                       "a.py", program(""), inputs(600));
  EXPECT_THAT(lines_of(lead), testing::Contains(3));
  EXPECT_THAT(view::Sentences(lead).grounds, HasSubstr("A lead, not a proof"));
  EXPECT_EQ(lead.diagnosis->edit.value_or(model::LineEdit()).line, lines_of(lead).at(0));
}

TEST(Locating, WhereEveryAnswerIsTheSameNoEditIsAFix) {
  const Task rare{"s: text(12, \"ab\")\nt: text(30, \"abcd\")",
                  "input()\nprint('Yes' if input() == 'abcdc' * 6 else 'No')"};
  EXPECT_THAT(lines_of(diagnosed(
                  rare, "a.py",
                  "s = input()\nif s[0] == 'b':\n    print('Yes')\nelse:\n    print('No')\n")),
              IsEmpty());
}

TEST(Locating, AnEditThatPrintsTooMuchIsNoFix) {
  const Task zeros{"n: 1..60, k: 1..60", "n, k = map(int, input().split())\nprint(*[0] * k)"};
  const model::Report report =
      diagnosed(zeros, "a.py", "n, k = map(int, input().split())\nprint(*[0] * (n + 1))\n");
  EXPECT_THAT(lines_of(report), IsEmpty());
}

TEST(Locating, ACrashGetsItsLineInEveryLanguage) {
  const std::vector<std::pair<std::string, std::string>> programs{
      {"a.py", "def f():\n    return 1 // 0\nf()\n"},
      {"a.c", "int main(void) {\n  volatile int* p = 0; return *p;\n}\n"},
      {"Main.java",
       "public class Main { public static void main(String[] a) {\n  a[3].length();\n} }\n"},
      {"b.c", "#line 50 \"lib.h\"\nint main(void) { volatile int* p = 0; return *p; }\n"},
      {"a.js", "function f() {\n  return null.x;\n}\nf();\n"},
      {"a.rs", "fn main() {\n  \"x\".parse::<i32>().unwrap();\n}\n"},
      {"a.go", "package main\nfunc main() { var a []int; println(a[3]) }\n"},
      {"a.cs", "class P { static void Main(string[] a) {\n  System.Console.Write(a[3]);\n} }\n"}};
  for (const auto& [file, text] : programs)
    EXPECT_THAT(lines_of(diagnosed({"n: 1..3", "print(input())"}, file, text)), ElementsAre(2))
        << file;
}

TEST(Locating, WithNoInputTheOneTestConfirmsAnEditAndALackOfTimeIsToldOf) {
  const TemporaryFolder folder;
  write_file(folder.path() / "1.in", "");
  write_file(folder.path() / "1.out", "1 2 3 4 5\n");
  const Problem problem = load::load_problem({folder.path()});
  const std::string program = "last = 5\nprint(*range(2, last + 1))\n";
  Options options = diagnosis::with_diagnosis({});
  options.seconds_to_locate = 120;
  EXPECT_THAT(lines_of(check_text(problem, "a.py", program, options)), ElementsAre(2));
  options.seconds_to_locate = 1e-6;
  EXPECT_THAT(view::terminal_report(check_text(problem, "a.py", program, options), {}, {}),
              HasSubstr("ran out of time; a larger --diagnose"));
}

TEST(Locating, TestsAloneAreTooFewToCallAnEditAFix) {
  const TemporaryFolder folder;
  write_file(folder.path() / "1.in", "2\n");
  write_file(folder.path() / "1.out", "4\n");
  Options options = diagnosis::with_diagnosis({});
  options.seconds_to_locate = 120;
  EXPECT_THAT(lines_of(check_text(load::load_problem({folder.path()}), "a.py",
                                  "print(int(input()) + 1)\n", options)),
              IsEmpty());
}

TEST(Locating, AClassIsGroupedByMistakeOrByInput) {
  std::vector<model::Report> reports;
  for (const char* name : {"a.c", "b.c", "c.c", "d.c", "e.c"}) {
    reports.push_back(
        {.solution = name,
         .verdict = model::Verdict::wrong_answer,
         .counterexample = model::Counterexample{.input = *name == 'e' ? "2\n" : "1\n"}});
    if (*name < 'c') reports.back().diagnosis = {.mistake = "overflow", .lines = {4, 9}};
  }
  view::Table table(reports, {});
  EXPECT_THAT(table.row(reports[0]), HasSubstr("[line 4, 9]"));
  for (const model::Report& report : std::span(reports).subspan(1)) table.row(report);
  EXPECT_THAT(table.footing(),
              AllOf(HasSubstr("2 share overflow: a.c, b.c\n"),
                    HasSubstr("2 share the input \"1\": c.c, d.c\n"), Not(HasSubstr("e.c"))));
}

TEST(Locating, APythonProgramIsMendedHoweverItHoldsItsStreamsOrEnds) {
  for (const std::string program :
       {"n, *a = map(int, open(0).read().split())\nprint(sum(a) + 1)\nexit()\n",
        "import os; a = list(map(int, os.read(0, 9999).split()))[1:]\n"
        "open(1, 'w').write(str(sum(a) + 1))\n",
        "import atexit; input(); a = list(map(int, input().split()))\n"
        "atexit.register(print, sum(a) + 1)\n",
        "import math; input(); math.runs = getattr(math, 'runs', 0) + 1\n"
        "print(math.runs * sum(map(int, input().split())) + 1)\n"}) {
    const model::Diagnosis found = diagnosed(kSum, "a.py", program).diagnosis.value();
    EXPECT_THAT(found.lines, testing::Contains(2)) << program;
    EXPECT_THAT(found.edit.value().to, testing::Not(testing::HasSubstr(") + 1)"))) << program;
  }
}

}  // namespace
}  // namespace upsolve::check
