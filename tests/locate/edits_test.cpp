#include "diagnosis/edits/edits.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "diagnosis/instrument/mutant_schema.hpp"
#include "run/languages/language.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

std::vector<std::string> edited(std::string_view id, std::string_view source,
                                const std::string& answer = "Yes\n") {
  const Prober& prober = *prober_of(id);
  const Code code(source, run::language_of_id(id)->syntax);
  const Outline outline = prober.outline(code);
  const std::vector<Edit> edits = small_edits(code, outline, prober, {"For\n", answer});
  if (!prober.is_python()) mutant_schema(code, outline, prober, edits, {});
  for (const Experiment experiment :
       {prober.wider_integers, prober.exact_arithmetic, prober.fast_input_and_output}) {
    Code copy = code;
    if (experiment != nullptr) experiment(copy);
  }
  std::vector<std::string> texts;
  texts.reserve(edits.size());
  for (const Edit& edit : edits) texts.push_back(edit.applied_to(source));
  return texts;
}

TEST(SmallEdits, CoverTheUsualSlips) {
  EXPECT_THAT(
      edited("python", "a, b = 1, 2\nif a < b + 1: print('yes')"),
      testing::IsSupersetOf(
          {"a, b = 1, 2\nif a <= b + 1: print('yes')", "a, b = 1, 2\nif a < b: print('yes')",
           "a, b = 1, 2\nif a < a + 1: print('yes')", "a, b = 1, 2\nif a < b + 1: print('Yes')",
           "a, b = 1, 2\nif abs(a) < b + 1: print('yes')", "a, b = 1, 2\nif a < b + 1: pass"}));
  EXPECT_THAT(
      edited("cpp", "#define N 100\nint a[N]; int f(int n) { return n * n; }"),
      testing::IsSupersetOf({"#define N 1000\nint a[N]; int f(int n) { return n * n; }",
                             "#define N 100\nint a[N]; int f(int n) { return (long long)n * n; }",
                             "#define N 100\nint a[N]; int f(long long n) { return n * n; }",
                             "#define N 100\nint a[N]; int f(int n) { return n * n - 1; }"}));
}

TEST(SmallEdits, BringInAVariableThatIsNeverUsed) {
  for (const char* language : {"cpp", "java"}) {
    EXPECT_THAT(edited(language, "int f(int k) { int n = g(); return 3; }"),
                testing::IsSupersetOf({"int f(int k) { int n = g(); return k; }",
                                       "int f(int k) { int n = g(); return n; }"}));
  }
}

TEST(SmallEdits, KnowWhichNamesMayStandAtAPlace) {
  const auto cpp = [](const std::string& body) {
    return "const int N = 9; void f(int n) { auto [u, v] = p; " + body + "; } int later;";
  };
  EXPECT_THAT(edited("cpp", cpp("g(u)")), testing::IsSupersetOf({cpp("g(v)"), cpp("g(N)")}));
  EXPECT_THAT(edited("cpp", cpp("g(u)")), testing::Not(testing::Contains(cpp("g(later)"))));
  const std::vector<std::string> reading = edited("cpp", cpp("cin >> n"));
  EXPECT_THAT(reading, testing::Contains(cpp("cin >> u")));
  EXPECT_THAT(reading,
              testing::Each(testing::Not(testing::AnyOf(cpp("cin >> N"), cpp("cin << n")))));
}

TEST(SmallEdits, LeaveTheArgumentsOfATypeAlone) {
  EXPECT_THAT(edited("java", "void f(int n) { List<A> a = new ArrayList<A>(n); }"),
              testing::AllOf(testing::Contains(testing::HasSubstr("(n + 1)")),
                             testing::Each(testing::HasSubstr("new ArrayList<A>("))));
}

TEST(SmallEdits, SwapAnIndexAndItsItemAndShortenASumOrACall) {
  const auto python = [](const std::string& last) { return "a, i, m = g()\nlen(a)\n" + last; };
  EXPECT_THAT(edited("python", python("f(i, a[m], m - i + 1, up=1)")),
              testing::IsSupersetOf({python("f(a[i], a[m], m - i + 1, up=1)"),
                                     python("f(i, m, m - i + 1, up=1)"),
                                     python("f(i, a[m], i, up=1)"), python("f(i, a[m], m - i + 1)"),
                                     python("f(i, a[m], (m - i + 1) % m, up=1)")}));
  EXPECT_THAT(edited("c", "long f(long a) { return a * a * a % P; }"),
              testing::Contains("long f(long a) { return a % P * a % P * a % P; }"));
}

TEST(SmallEdits, TakeWordsFromTheInputAndCompleteATable) {
  EXPECT_THAT(edited("python", "ok = s in ['fur', 'x'] or s in 'abcdfg'"),
              testing::IsSupersetOf({"ok = s in ['For', 'x'] or s in 'abcdfg'",
                                     "ok = s in ['fur', 'x', 'For'] or s in 'abcdfg'",
                                     "ok = s in ['fur', 'x'] or s in 'abcdfgF'",
                                     "ok = s in ['fur', 'x'] or s in 'abcfg'"}));
}

TEST(SmallEdits, MendASlipThatALineMakesTwice) {
  EXPECT_THAT(edited("python", "a, b = 1, 2\nprint(a and b and a // b)"),
              testing::IsSupersetOf({"a, b = 1, 2\nprint(a or b or a // b)",
                                     "a, b = 1, 2\nprint(b and a and b // a)"}));
}

TEST(SmallEdits, AddBracketsARemainderABestSoFarAndABreak) {
  const auto function = [](const std::string& body) {
    return "int f(int a, int b) { while (a % 24) { " + body + "; } }";
  };
  EXPECT_THAT(
      edited("c", function("a += b + 1 / b")),
      testing::IsSupersetOf({function("a += (b + 1) / b"), function("a = (a + (b + 1 / b)) % 24"),
                             function("a += b + 1 / b; break")}));
  EXPECT_THAT(edited("java", function("a = b")), testing::Contains(function("a = Math.max(b, a)")));
}

TEST(SmallEdits, ConfuseFieldsSidesAndLetterCodes) {
  const auto python = [](const std::string& last) {
    return "a, s, p = g()\nlen(a), p.dx\n" + last;
  };
  EXPECT_THAT(edited("python", python("f(p.x, 97, bin(s))")),
              testing::IsSupersetOf({python("f(p.dx, 97, bin(s))"), python("f(p.x, 65, bin(s))"),
                                     python("f(p.x, 97, bin(s)[2:])")}));
  EXPECT_THAT(edited("python", python("a[0] += s")), testing::Contains(python("s += a[0]")));
  EXPECT_THAT(edited("python", python("t = 0")), testing::Contains(python("t = a[0]")));
  EXPECT_THAT(edited("python", python("print(s)")), testing::Contains(python("print(a)")));
  EXPECT_THAT(edited("python", python("a.append(a[s])")), testing::Contains(python("a.append(0)")));
}

TEST(SmallEdits, TreatWhatGoesToCoutAsPrinted) {
  const auto cpp = [](const std::string& value) {
    return "void f(int a, int b) { cout << " + value + " << endl; }";
  };
  EXPECT_THAT(edited("cpp", cpp("a")),
              testing::IsSupersetOf({cpp("((a) < b ? (a) : b)"), cpp("a / 2")}));
}

TEST(SmallEdits, TestALengthOrASign) {
  const auto python = [](const std::string& test) {
    return "a, x, y = g()\na[0]\nif " + test + ": f()";
  };
  EXPECT_THAT(edited("python", python("x % y")),
              testing::IsSupersetOf({python("x % y and len(a) > 2"), python("x % y or x == y - 1"),
                                     python("x % y and x >= 0 and y >= 0")}));
}

TEST(SmallEdits, AddTheEdgeBackAndTheResetOfACounter) {
  const auto loop = [](const std::string& body) {
    return "void f(int far, int a, int b, int c, int d) { while (g()) { " + body + " } }";
  };
  EXPECT_THAT(edited("cpp", loop("e[a].push_back(b);")),
              testing::Contains(loop("e[a].push_back(b); e[b].push_back(a);")));
  EXPECT_THAT(edited("c", loop("m[a][b] = 1;")),
              testing::Contains(loop("m[a][b] = 1; m[b][a] = 1;")));
  const std::string body = "a = b = c = d = 1; while (h(a, b, c, d)) far += 2;";
  EXPECT_THAT(edited("c", loop(body)), testing::Contains(loop("far = 0; " + body)));
}

TEST(SmallEdits, WidenOneOfSeveralVariablesOrADeclarationWithItsValues) {
  EXPECT_THAT(edited("c", "void f() { int i, sum = 0, n; }"),
              testing::Contains("void f() { int i; long long sum = 0; int n; }"));
  EXPECT_THAT(
      edited("java", "void f() { int t = in.nextInt(); int[] a = new int[t]; }"),
      testing::IsSupersetOf({"void f() { long t = in.nextLong(); int[] a = new int[t]; }",
                             "void f() { int t = in.nextInt(); long[] a = new long[t]; }"}));
}

TEST(HelperClasses, AreThoseThatDoNotHoldTheSolution) {
  const auto lines_in = [](std::string_view id, std::string_view source) {
    return lines_of_helper_classes(Code(source, run::language_of_id(id)->syntax), id == "python");
  };
  EXPECT_THAT(lines_in("java", "class A {\n void main() {}\n class Tree {\n int n;\n}\n int m; }"),
              testing::ElementsAre(4));
  EXPECT_THAT(lines_in("cpp", "template <class T>\nT f() {\nreturn 1; }\nstruct node* p;"),
              testing::IsEmpty());
  EXPECT_THAT(lines_in("python", "class Tree:\n  n = 1\nclass Solution:\n  m = 1\nf()"),
              testing::ElementsAre(1, 2));
}

TEST(SmallEdits, PrintAsManyDecimalsAsTheAnswerHas) {
  EXPECT_THAT(edited("cpp", "void f() { cout << x; }", "0.250\n"),
              testing::Contains("void f() { cout.precision(3), cout << std::fixed << x; }"));
  EXPECT_THAT(edited("c", R"(void f() { printf("%lf", x); })", "0.250\n"),
              testing::Contains(R"(void f() { printf("%.3f", x); })"));
}

TEST(SmallEdits, KnowAVariableThatTheFirstLineOfABlockAssigns) {
  EXPECT_THAT(edited("python", "if 1:\n  a, b = 1, 2\n  print(b)"),
              testing::Contains("if 1:\n  a, b = 1, 2\n  print(a)"));
}

/// The edit that turns the source into the wanted text, if there is one.
std::optional<Edit> edit_giving(std::string_view id, std::string_view source,
                                std::string_view wanted) {
  const Prober& prober = *prober_of(id);
  const Code code(source, run::language_of_id(id)->syntax);
  for (const Edit& edit : small_edits(code, prober.outline(code), prober, {"2\n", "No\n", ""})) {
    if (edit.applied_to(source) == wanted) return edit;
  }
  return std::nullopt;
}

auto changes_a_line(int line, const std::string& from, const std::string& to) {
  return testing::FieldsAre(line, from, to);
}

TEST(SmallEdits, AMissingStatementGoesBetweenTwoLines) {
  const auto sort = edit_giving("python", "a = list(input())\nprint(a[0])\n",
                                "a = list(input())\na.sort()\nprint(a[0])\n");
  ASSERT_TRUE(sort);
  EXPECT_EQ(sort->kind, Edit::Kind::adds_a_statement);
  EXPECT_THAT(sort->whole_lines, testing::ElementsAre(changes_a_line(2, "", "a.sort()")));

  const auto program = [](const std::string& added) {
    return "int main() {\n  int sum = 0;\n  while (more()) {" + added + "\n    sum += 2;\n  }\n}";
  };
  const auto reset = edit_giving("c", program(""), program(" sum = 0;"));
  ASSERT_TRUE(reset);
  EXPECT_THAT(reset->whole_lines, testing::ElementsAre(changes_a_line(4, "", "    sum = 0;")));
}

TEST(SmallEdits, AddASpecialCaseAnElseAndAVisitedMark) {
  const std::string start = "n = int(input())\n";
  const std::string rest = "if n > 5:\n  print('Yes')\n";
  EXPECT_TRUE(
      edit_giving("python", start + rest, start + "if n == 2: print(\"No\"); exit()\n" + rest));
  EXPECT_TRUE(edit_giving("python", start + rest, start + rest + "else: print(\"No\")\n"));
  EXPECT_TRUE(edit_giving("java", "void f(int v) { if (!seen[v]) { go(v); } }",
                          "void f(int v) { if (!seen[v]) { seen[v] = true; go(v); } }"));
}

TEST(SmallEdits, DeleteALineOrMoveItOutOfItsLoop) {
  const auto program = [](const std::string& inside, const std::string& after) {
    return "void f() {\n  while (g()) {\n    h();\n    " + inside + ";\n  }" + after + "\n}";
  };
  const auto deleted = edit_giving("c", program("k()", ""), program("", ""));
  const auto moved = edit_giving("c", program("k()", ""), program("", " k();"));
  ASSERT_TRUE(deleted && moved);
  EXPECT_THAT(deleted->whole_lines, testing::ElementsAre(changes_a_line(4, "    k();", "")));
  EXPECT_THAT(moved->whole_lines, testing::ElementsAre(changes_a_line(4, "    k();", ""),
                                                       changes_a_line(6, "", "  k();")));
  // Without its only statement, the `if` would take the next one.
  const auto emptied =
      edit_giving("c", "void f() {\nif (a)\nk();\nh();\n}", "void f() {\nif (a)\n;\nh();\n}");
  ASSERT_TRUE(emptied);
  EXPECT_THAT(emptied->whole_lines, testing::IsEmpty());
}

TEST(SmallEdits, AddAClauseAndCompareObjectsByValue) {
  const auto java = [](const std::string& test) {
    return "void f(int w, String[] s) { if (" + test + ") g(); }";
  };
  EXPECT_TRUE(edit_giving("java", java("w % 2 == 0"), java("w % 2 == 0 && w != 2")));
  EXPECT_TRUE(edit_giving("java", java("w > 9"), java("w > 9 || w == 1")));
  EXPECT_TRUE(edit_giving("java", java("s[0] == \"o\""), java("s[0].equals(\"o\")")));
}

TEST(SmallEdits, AComparisonInAMacroOrASwitchExpressionNeedsNoBuildAndBeatsAChangedInput) {
  const auto cpp = [](const std::string& relation) {
    return "#define POS(x) ((x) " + relation + " 0)\nint main() { return POS(g()); }";
  };
  const auto java = [](const std::string& read, const std::string& relation) {
    return "void f() { int v = s.nextInt()" + read +
           "; c += switch (v) { case 9 -> 1; default -> v " + relation + " 0 ? 1 : 0; }; }";
  };
  const auto in_a_macro = edit_giving("cpp", cpp(">="), cpp(">"));
  const auto in_an_arm = edit_giving("java", java("", ">="), java("", ">"));
  const auto at_the_input = edit_giving("java", java("", ">="), java(" - 1", ">="));
  ASSERT_TRUE(in_a_macro && in_an_arm && at_the_input);
  EXPECT_GE(in_a_macro->unit, 0);
  EXPECT_GE(in_an_arm->unit, 0);
  EXPECT_LT(in_an_arm->cost, at_the_input->cost);
}

TEST(SmallEdits, CodeThatNeverRunsGetsNone) {
  const Prober& prober = python_prober();
  const Code code("def a(): b()\ndef b(): 1\ndef c(): 2\nif f'{c()}':\n  x = 3\n",
                  run::language_of_id("python")->syntax);
  const Outline outline = prober.outline(code);
  EXPECT_EQ(without_unused_functions(code, outline, "pass"),
            "pass        \npass      \ndef c(): 2\nif f'{c()}':\n  x = 3\n");
  for (const Edit& edit : small_edits(code, outline, prober, {}, {4}))
    EXPECT_TRUE(edit.line == 4 || edit.kind == Edit::Kind::moves_a_line ||
                edit.kind == Edit::Kind::adds_a_statement)
        << edit.replacement;
}

TEST(SmallEdits, AnyTextIsReadAndKeepsItsLines) {
  const std::vector<std::string_view> pieces = words(
      "( ) ( ) [ ] { } { } ; ; , : = = < > >> + - * % . if else for while do return int const new "
      "def "
      "in not and case class main a b a b 0 1 2.5 1e9 'x' \"%d\" \"\" ' #define :: -> Scanner "
      "endl");
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    std::string source = seed % 2 == 0 ? "int f(int a) { " : "";
    for (int left = random.between(0, 30); left > 0; --left) {
      source += random.pick(pieces);
      source += random.pick({" ", " ", " ", "", "\n", "\n  "});
    }
    const std::string language = random.pick({"python", "cpp", "java"});
    // Only a statement that is added to Python needs a line of its own.
    for (const std::string& text : edited(language, source))
      ASSERT_THAT(std::ranges::count(text, '\n') - std::ranges::count(source, '\n'),
                  testing::AnyOf(0, language == "python" ? 1 : 0))
          << source;
  }
}

}  // namespace
}  // namespace upsolve::diagnosis
