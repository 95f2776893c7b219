#include "locate/locating.hpp"
#include "view/terminal/report.hpp"

namespace upsolve::check {
namespace {

using testing::HasSubstr;

// A number on a line of its own is also a JSON value.
const Task kOverlap{"a: 0..9\nb: 0..9", "def solution(a, b):\n  return a + b if a >= b else 0\n"};
const Task kProduct{"a: 1..1e6\nb: 1..1e6", "def solution(a, b):\n  return a * b % 1000\n"};

void expect_edit(const model::Report& report, int line, std::string_view part) {
  ASSERT_TRUE(report.diagnosis && report.diagnosis->edit) << view::terminal_report(report, {}, {});
  EXPECT_EQ(report.diagnosis->edit->line, line);
  EXPECT_THAT(report.diagnosis->edit->to, HasSubstr(part));
}

TEST(LocatingInFunctions, AComparisonInPython) {
  expect_edit(diagnosed(kOverlap, "a.py",
                        "class Solution:\n  def f(self, a: int, b: int) -> int:\n"
                        "    if a > b:\n      return add(a, b)\n    return 0\n"),
              3, "a >= b");
}

TEST(LocatingInFunctions, AForgottenReturn) {
  expect_edit(diagnosed(kOverlap, "a.py",
                        "def solution(a, b):\n  if a < b:\n    return 0\n  sum([a, b])\n"),
              4, "return sum([a, b])");
}

TEST(LocatingInFunctions, LongAComparisonInJava) {
  expect_edit(diagnosed(kOverlap, "a.java",
                        "class Solution {\n  public int f(int a, int b) {\n"
                        "    if (a > b) return List.of(a + b).get(0);\n    return 0;\n  }\n}\n"),
              3, "a >= b");
}

TEST(LocatingInFunctions, LongAnOverflowInCpp) {
  const model::Report report =
      diagnosed(kProduct, "a.cpp", "int solution(int a, int b) {\n  return a * b % 1000;\n}\n");
  expect_edit(report, 2, "(long long)a");
  EXPECT_EQ(report.diagnosis.value_or(model::Diagnosis()).mistake, "overflow");
}

}  // namespace
}  // namespace upsolve::check
