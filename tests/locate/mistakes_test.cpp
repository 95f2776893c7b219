#include "locate/locating.hpp"
#include "view/terminal/report.hpp"

namespace upsolve::check {
namespace {

struct Wrong {
  std::string name;
  Task task;
  std::string file;
  std::string text;
  std::string mistake;  ///< Empty for a look-alike, which must get no name.
  int line = 0;         ///< Among those shown, if it is given.
};

void PrintTo(const Wrong& wrong, std::ostream* out) { *out << wrong.name; }

const Task kCases{"t: 1..5\nrepeat t { a: 1..9, b: 1..9 }",
                  "for _ in range(int(input())): print(sum(map(int, input().split())))"};
const Task kRoot{"n: 1..1e18", "import math\nprint(math.isqrt(int(input())))"};
const Task kThird{"n: 1..1e9", "print(int(input()) // 3)"};
const Task kTriangle{"n: 1..50000", "n = int(input())\nprint(n * (n + 1) // 2)"};
const Task kDistinct{"n: 1..60000\na[n]: 1..1e9", kReadsAList + "print(len(set(a)))", 0.15};
const Task kEcho{"n: 1..1500000", "print('\\n'.join(['1'] * int(input())))", 0.12};

const std::vector<Wrong> kWrong{
    {"overflow_c", kSum, "a.c",
     in_c("int sum = 0;\nfor (int i = 0; i < n; i++) sum += a[i];\nprintf(\"%d\\n\", sum);"),
     "overflow"},
    {"harmless_overflow_c", kLargest, "a.c",
     in_c("volatile int hash = 2147483647; hash += n;\nint best = a[0];\nfor (int i = 2; i < n; "
          "i++) if (a[i] > best) best = a[i];\nprintf(\"%d\\n\", best);"),
     "", 7},

    {"out_of_bounds_c", kLargest, "a.c",
     in_c("int* b = malloc(4 * n), best = a[0];\nfor (int i = 0; i < n; i++) b[i] = a[i];\nfor "
          "(int i = 0; i <= n; i++) if (b[i] > best) best = b[i];\nprintf(\"%d\\n\", best);"),
     "out-of-bounds", 7},
    {"out_of_bounds_py", kLargest, "a.py", kReadsAList + "print(sorted(a)[n])\n", "out-of-bounds",
     3},
    {"missing_key_py", kLargest, "a.py", kReadsAList + "print({1: 1}[max(a)])\n", "", 3},

    {"uninitialised_c", kLargest, "a.c",
     in_c("volatile int* used = malloc(400); used[50] = 7; free((int*)used);\n"
          "volatile int* best = malloc(400);\n"
          "for (int i = 0; i < n; i++) if (a[i] > best[50]) best[50] = a[i];\n"
          "printf(\"%d\\n\", best[50]);"),
     "uninitialised"},
    {"uninitialised_cpp",
     {"n: 1..9", "print(input())"},
     "a.cpp",
     "#include <cstdio>\n__attribute__((noinline)) void soil() { volatile int a[99]; for (int i = "
     "0; i < 99; i++) a[i] = 7; }\n"
     "__attribute__((noinline)) int count(int n) {\n  int a[40];\n  for (int i = 0; i < n; i++) "
     "((volatile int*)a)[20]++;\n  return ((volatile int*)a)[20];\n}\n"
     "int main() { int n; scanf(\"%d\", &n); soil(); printf(\"%d\\n\", count(n)); }\n",
     "uninitialised"},
    {"random_c", kLargest, "a.c",
     in_c("FILE* f = fopen(\"/dev/urandom\", \"r\"); fread(&n, 4, 1, f);\nprintf(\"%d\\n\", n);"),
     ""},

    {"state_py", kCases, "a.py",
     "s = 0\nfor _ in range(int(input())):\n    s += sum(map(int, input().split()))\n    "
     "print(s)\n",
     "state-between-cases", 3},
    {"state_c", kCases, "a.c",
     "#include <stdio.h>\nint t, s, x;\nint main(void) { scanf(\"%d\", &t);\n  while (t--) { for "
     "(int i = 0; i < 2; i++) { scanf(\"%d\", &x); s += x; }\n    printf(\"%d\\n\", s); } }\n",
     "state-between-cases"},
    {"state_after_three_cases_py", kCases, "a.py",
     "seen = []\nfor _ in range(int(input())):\n    seen.append(sum(map(int, input().split())))\n"
     "    print(seen[-1] + len(seen) // 4)\n",
     "state-between-cases"},
    {"one_case_only_py", kCases, "a.py", "input()\nprint(sum(map(int, input().split())))\n", ""},
    {"no_cases_py",
     {"n: 1..9\nrepeat n { a: 1..9 }",
      "s = 0\nfor _ in range(int(input())):\n    s += int(input())\n    print(s)"},
     "a.py",
     "for _ in range(int(input())):\n    print(input())\n",
     ""},

    {"recursion_py", kTriangle, "a.py",
     "def f(n):\n    return n and n + f(n - 1)\nprint(f(int(input())))\n", "recursion-depth", 2},
    {"words_about_recursion_py", kTriangle, "a.py",
     "import sys\nprint('RecursionError: no', file=sys.stderr)\nraise ValueError\n", "", 3},

    {"precision_py", kRoot, "a.py", "n = int(input())\nprint(int(n ** 0.5))\n", "precision"},
    {"precision_c", kThird, "a.c",
     "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n);\n  float third = n / 3.0;\n  "
     "printf(\"%d\\n\", (int)third); }\n",
     "precision", 3},
    {"rounding_up_py", kThird, "a.py", "print(round(int(input()) / 3))\n", "", 1},

};

/// These start many Java processes, or wait for a time limit.
const std::vector<Wrong> kWrongAndSlow{
    {"overflow_java", kSum, "Main.java",
     in_java("int sum = 0;\nfor (int x : a) sum += x;\nSystem.out.println(sum);"), "overflow", 5},
    {"recursion_java", kTriangle, "Main.java",
     "public class Main {\n  static long f(int n) { return n == 0 ? 0 : n + f(n - 1); }\n"
     "  public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt();\n"
     "    new Thread(null, () -> System.out.println(f(n)), \"\", 1 << 16).start(); } }\n",
     "recursion-depth", 4},
    {"slow_io_java",
     {kEcho.format, kEcho.reference, 1},
     "Main.java",
     "public class Main { public static void main(String[] a) {\n  int n = new "
     "java.util.Scanner(System.in).nextInt();\n"
     "  while (n-- > 0) { System.out.print(1); System.out.print(' '); System.out.print('\\n'); } } "
     "}\n",
     "slow-io",
     3},
    {"slow_io_cpp", kEcho, "a.cpp",
     "#include <iostream>\nint main() { int n; std::cin >> n;\n  while (n--) std::cout << 1 << "
     "std::endl; }\n",
     "slow-io", 3},
    // PyPy manages the input that is too slow for CPython, so the line is found under PyPy.
    {"too_slow_py",
     {"n: 1..150000\na[n]: 1..1e9", kDistinct.reference, kDistinct.time_limit},
     "a.py",
     kReadsAList + "seen = []\nfor x in a:\n    if x not in seen:\n        "
                   "seen.append(x)\nprint(len(seen))\n",
     "too-slow",
     5},
    {"too_slow_c", kDistinct, "a.c",
     "#include <stdio.h>\nvolatile int n, a[60000], count;\nint main(void) { scanf(\"%d\", &n); "
     "for (int i = 0; i < n; i++) scanf(\"%d\", a + i);\n"
     "  for (int i = 0; i < n; i++) { int copies = 0;\n    for (int j = 0; j < n; j++) if (j < i "
     "&& a[i] == a[j]) copies++;\n    count += !copies; }\n  printf(\"%d\\n\", count); }\n",
     "too-slow", 5},
    {"sleeps_py",
     {"n: 1..9", "print(input())", 0.1},
     "a.py",
     "import time\ntime.sleep(9)\nprint(input())\n",
     ""},
};

class GeneralMistake : public testing::TestWithParam<Wrong> {};

TEST_P(GeneralMistake, IsNamedOnEvidenceAlone) {
  const Wrong& wrong = GetParam();
  const model::Report report = diagnosed(wrong.task, wrong.file, wrong.text, inputs(600));
  SCOPED_TRACE(view::terminal_report(report, {}, {}));
  ASSERT_TRUE(report.counterexample);
  EXPECT_EQ(report.diagnosis ? report.diagnosis->mistake.value_or("") : "", wrong.mistake);
  if (wrong.line == 0) return;
  ASSERT_TRUE(report.diagnosis);
  EXPECT_THAT(report.diagnosis->lines, testing::Contains(wrong.line));
}

INSTANTIATE_TEST_SUITE_P(Long, GeneralMistake, testing::ValuesIn(kWrongAndSlow),
                         [](const auto& wrong) { return wrong.param.name; });
INSTANTIATE_TEST_SUITE_P(Each, GeneralMistake, testing::ValuesIn(kWrong),
                         [](const auto& wrong) { return wrong.param.name; });

}  // namespace
}  // namespace upsolve::check
