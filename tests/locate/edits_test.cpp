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
    for (const std::string& text : edited(random.pick({"python", "cpp", "java"}), source))
      ASSERT_EQ(std::ranges::count(text, '\n'), std::ranges::count(source, '\n')) << source;
  }
}

}  // namespace
}  // namespace upsolve::diagnosis
