// What is concluded where no single edit fixes a program.
#include "diagnosis/locate/leads.hpp"

#include "diagnosis/locate/refuted_edits.hpp"
#include "locate/locating.hpp"
#include "view/terminal/report.hpp"

namespace upsolve::check {
namespace {

using diagnosis::Effect;
using diagnosis::leads_among;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

diagnosis::LineEvidence line_where(int fixed, int broken) {
  const Effect effect{.failing = 10, .fixed = fixed, .passing = 10, .broken = broken};
  return {.best = diagnosis::PartialFix{{.cost = 3}, effect}, .suspicion = 0.7};
}

std::string all_that_is_said(const model::Report& report) {
  return view::terminal_report(report, {}, {});
}

TEST(Leads, TheLineWhoseMutantFixesMostAndBreaksLeastComesFirst) {
  EXPECT_THAT(leads_among({{1, line_where(1, 0)}, {2, line_where(9, 1)}, {3, line_where(9, 0)}}),
              ElementsAre(3, 2));
}

TEST(Leads, NeedAMendedFailureAndFewRivals) {
  const auto with = [](int fixed, int changed) {
    return diagnosis::LineEvidence{
        .best = diagnosis::PartialFix{.effect = {10, fixed, changed, 10, 0}}, .suspicion = 1};
  };
  EXPECT_THAT(leads_among({{3, with(8, 0)}, {20, with(9, 0)}}), ElementsAre(20, 3));
  EXPECT_THAT(leads_among({{3, with(9, 0)}, {4, with(8, 0)}, {5, with(7, 0)}}),
              ElementsAre(3, 4, 5));
  EXPECT_THAT(leads_among({{3, with(9, 0)}, {14, with(8, 0)}, {25, with(7, 0)}}), IsEmpty());
  EXPECT_THAT(leads_among({{3, with(0, 10)}}), IsEmpty());
}

TEST(Leads, AMutantThatBreaksAsMuchAsItFixesIsNoLead) {
  EXPECT_THAT(leads_among({{1, line_where(6, 6)}, {2, {}}}), IsEmpty());
}

TEST(Leads, NorIsOneThatBreaksAnyPass) {
  EXPECT_THAT(leads_among({{1, line_where(10, 1)}}), IsEmpty());
}

TEST(Leads, AnotherWrongOutputCountsOnlyIfSomeInputPasses) {
  EXPECT_EQ((Effect{.failing = 10, .changed = 10}).score(), 0);
  EXPECT_GT((Effect{.failing = 10, .changed = 10, .passing = 10}).score(), 0);
}

TEST(Leads, InputsAreAsFarApartAsTheWordsThatMustChange) {
  EXPECT_EQ(diagnosis::distance_in_words("3\n1 2 3\n", "3 1 2 3"), 0);
  EXPECT_EQ(diagnosis::distance_in_words("3\n1 2 3\n", "2\n1 3\n"), 2);
  EXPECT_EQ(diagnosis::distance_in_words("", "1 2"), 2);
}

TEST(Leads, RefutedEditsAddUpOverChecksOfTheSameProgramAlone) {
  const TemporaryFolder folder;
  const auto of = [&](std::string_view identity, std::string_view source) {
    return diagnosis::RefutedEdits(identity, source, {folder.path(), 1 << 20});
  };
  const diagnosis::Edit first{0, 1, "b"};
  const diagnosis::Edit second{0, 1, "c"};
  of("p", "a").save({first});
  EXPECT_FALSE(of("p", "a").has(second));
  of("p", "a").save({second});
  EXPECT_TRUE(of("p", "a").has(first) && of("p", "a").has(second));
  EXPECT_FALSE(of("q", "a").has(first) || of("p", "z").has(first));
  of("", "a").save({first});
  EXPECT_FALSE(of("", "a").has(first));
}

TEST(Leads, LongTwoFaultsAreFixedOneAfterTheOther) {
  const Task task{"a: 1..99, b: 1..99",
                  "a, b = map(int, input().split())\nprint(a + b if a % 2 else a * b)"};
  const model::Report report = diagnosed(
      task, "a.py",
      "a, b = map(int, input().split())\nif a % 2:\n    print(a - b)\nelse:\n    print(a + b)\n");
  ASSERT_TRUE(report.diagnosis && report.diagnosis->second_edit) << all_that_is_said(report);
  EXPECT_THAT(report.diagnosis->lines, UnorderedElementsAre(3, 5));
  EXPECT_THAT((std::vector{report.diagnosis->edit->to, report.diagnosis->second_edit->to}),
              UnorderedElementsAre("print(a + b)", "print(a * b)"));
}

TEST(Leads, AnEditThatMissesOneInputIsShownAndNotDenied) {
  const Task task{"a: 1..20, b: 1..20",
                  "a, b = map(int, input().split())\nprint(a + b + 777 * (a == 7 and b == 7))"};
  const model::Report report =
      diagnosed(task, "a.py", "a, b = map(int, input().split())\nprint(a - b)\n");
  ASSERT_TRUE(report.diagnosis && report.diagnosis->edit) << all_that_is_said(report);
  EXPECT_THAT(all_that_is_said(report), AllOf(HasSubstr("A lead, not a proof"), HasSubstr("a + b"),
                                              Not(HasSubstr("no small"))));
}

TEST(Leads, WithoutALineTheNearestRightInputIsGiven) {
  const model::Report report =
      diagnosed({"n: 1..99", "print(min(int(input()), 40))"}, "a.js",
                "console.log(Number(require('fs').readFileSync(0, 'utf8')));\n");
  ASSERT_TRUE(report.diagnosis && report.diagnosis->nearest_right);
  EXPECT_EQ(report.counterexample->input, "41\n");
  EXPECT_EQ(report.diagnosis->nearest_right->input, "40\n");
  EXPECT_EQ(report.diagnosis->nearest_right->output, "40\n");
  EXPECT_THAT(view::Sentences(report).diagnosis, HasSubstr("No single line"));
  EXPECT_GT(report.diagnosis->seconds, 0);
}

TEST(Leads, AnInputThatMayBreakAGuaranteeGetsItsLineWithThatDoubt) {
  const Task task{"a: 1..99, b: 1..99\nassume \"the answer is unique\"",
                  "print(sum(map(int, input().split())))"};
  const model::Report report =
      diagnosed(task, "a.py", "a, b = map(int, input().split())\nprint(a - b)\n");
  ASSERT_EQ(report.reason, model::Reason::unread_guarantee);
  ASSERT_TRUE(report.diagnosis);
  EXPECT_EQ(report.diagnosis->lines.at(0), 2);
  EXPECT_FALSE(report.diagnosis->mistake);
  EXPECT_THAT(view::Sentences(report).grounds, HasSubstr("holds only if the input keeps to"));
}

TEST(Leads, AnOverflowThatWiderIntegersDoNotMendIsNotBlamed) {
  const TemporaryFolder folder;
  write_file(folder.path() / "1.in", "5\n");
  write_file(folder.path() / "1.out", "5\n");
  Options options = diagnosis::with_diagnosis({});
  options.seconds_to_locate = 120;
  const model::Report report =
      check_text(load::load_problem({folder.path()}), "a.c",
                 "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n);\n"
                 "  fprintf(stderr, \"%d\", n * 1000000007);\n  printf(\"%d\\n\", n + 1); }\n",
                 options);
  ASSERT_TRUE(report.diagnosis);
  EXPECT_FALSE(report.diagnosis->mistake);
  EXPECT_THAT(report.diagnosis->lines, IsEmpty());
  EXPECT_THAT(view::Sentences(report).diagnosis, HasSubstr("may have nothing to do with"));
}

TEST(Leads, LongAnInteractiveProgramIsEditedToo) {
  const TemporaryFolder folder;
  write_file(folder.path() / "p.format", "x: 1..9");
  write_file(folder.path() / "judge.py",
             "import sys\nx = int(open(sys.argv[1]).read())\nprint(x, flush=True)\n"
             "assert int(input()) == x + 1\n");
  load::ProblemRequest request{.name = folder.path() / "p.format"};
  request.interactor = folder.path() / "judge.py";
  Options options = inputs(20);
  options.seconds_to_locate = 120;
  const model::Report report = check_text(load::load_problem(request), "a.py",
                                          "x = int(input())\nprint(x - 1, flush=True)\n", options);
  ASSERT_TRUE(report.diagnosis && report.diagnosis->hides_an_edit) << all_that_is_said(report);
  EXPECT_EQ(report.diagnosis->lines.at(0), 2);
}

}  // namespace
}  // namespace upsolve::check
