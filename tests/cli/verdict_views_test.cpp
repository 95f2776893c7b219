// What every view says of an inconclusive check, undefined behaviour and a guessed problem.

#include <gmock/gmock.h>

#include "app/built_in.hpp"
#include "cli/command.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/data/csv.hpp"
#include "view/data/json.hpp"
#include "view/html/failure_groups.hpp"
#include "view/html/report.hpp"
#include "view/terminal/report.hpp"
#include "view/terminal/table.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

using model::Reason;
using model::Report;
using model::verbatim;
using model::Verdict;
using testing::Each;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// Drawn from the saved lines, so that JSON must carry all that the views need.
struct Views {
  explicit Views(const std::vector<Report>& given, const Style& style = {.verbose = true}) {
    std::string json;
    for (const Report& report : given) json += json_line(report);
    saved = read_json_lines(json);
    for (Report& report : saved) app::mark_saved(report);
    terminal = terminal_report(saved[0], {.command = {"again"}}, style);
    Table rows(saved, style);
    table = rows.heading();
    for (const Report& report : saved) table += rows.row(report);
    table += rows.footing();
    csv = csv_table(saved);
    page = reports_html(saved, {app::explain_counterexample, app::hint_for_mistake});
    page = page.substr(page.find("<h1>"));
    page = page.substr(0, page.find("<script"));
  }

  std::vector<std::string> for_people() const { return {terminal, table, page}; }

  std::vector<Report> saved;
  std::string terminal;
  std::string table;
  std::string csv;
  std::string page;
};

Report inconclusive(Reason reason) {
  return {.problem = "pairs",
          .solution = "a.py",
          .language = "python",
          .verdict = Verdict::inconclusive,
          .inputs = 7,
          .runs = 9,
          .message = verbatim("This is why. Do this."),
          .reason = reason};
}

Report out_of_bounds() {
  return {.problem = "pairs",
          .solution = "a.c",
          .language = "c",
          .verdict = Verdict::undefined_behaviour,
          .inputs = 1200,
          .runs = 1300,
          .counterexample = {{.input = "101\n",
                              .expected = "5\n",
                              .actual = "5\n",
                              .ending = verbatim("line 2: index 100 out of bounds"),
                              .from_reference = true}},
          .diagnosis = {
              {.mistake = "out-of-bounds", .lines = {2}, .source = "int a[100];\na[n] = 1;\n"}}};
}

Report wrong_on_a_test() {
  return {
      .solution = "1000.py",
      .verdict = Verdict::wrong_answer,
      .counterexample = {
          {.input = "1 2\n", .expected = "3\n", .actual = "2\n", .origin = model::Origin::test}}};
}

TEST(Inconclusive, EveryViewGivesItsReason) {
  for (const auto& [reason, id, in_short] :
       {std::tuple(Reason::no_answers, "no-answers", "no answers to compare with"),
        {Reason::too_few_inputs, "too-few-inputs", "too few inputs were judged"},
        {Reason::largest_not_run, "largest-not-run", "the largest size was not run"},
        {Reason::near_the_limit, "near-the-limit", "near the time limit"},
        {Reason::references_disagree, "references-disagree", "the references disagree"},
        {Reason::partial_score, "partial-score", "a partial score"},
        {Reason::needs_a_checker, "needs-a-checker", "the problem needs a checker"}}) {
    const Report report = inconclusive(reason);
    const Views views({report, report});
    EXPECT_THAT(json_line(report), HasSubstr(fmt::format("\"reason\":\"{}\"", id)));
    EXPECT_THAT(
        views.terminal,
        StartsWith(fmt::format("a.py: inconclusive, {}\n  This is why. Do this.\n", in_short)));
    EXPECT_THAT(views.table, EndsWith(fmt::format("{}\n\n2 programs: 2 inconclusive\n", in_short)));
    EXPECT_THAT(views.page,
                HasSubstr(fmt::format("{}</p><p class=\"why\">This is why.", in_short)));
    EXPECT_THAT(views.csv, HasSubstr(",notes,reason\r\n"));
    EXPECT_THAT(views.csv, EndsWith(fmt::format(",\"{}\"\r\n", id)));

    const InLocale korean(Locale::korean);
    EXPECT_THAT(Views({report}).for_people(),
                Each(AllOf(HasSubstr("판정 보류"), Not(HasSubstr(in_short)))));
  }
}

TEST(Inconclusive, IsYellowAndNeverGreen) {
  Report report = inconclusive(Reason::no_answers);
  report.tests = {{.name = "1.in", .verdict = Verdict::passed, .judged = false}};
  const Views views({report, report}, {.colour = true});
  for (const std::string& text : {views.terminal, views.table})
    EXPECT_THAT(text, AllOf(HasSubstr("\x1b[33minconclusive"), Not(HasSubstr("\x1b[32m"))));
  EXPECT_THAT(views.page, HasSubstr("verdict warn\">inconclusive"));
  EXPECT_THAT(views.for_people(), Each(Not(HasSubstr("pass"))));
}

TEST(Inconclusive, ALongMessageIsWrappedAndNeverCut) {
  std::string message;
  for (int number = 0; number < 600; ++number) message += fmt::format("낱말{} ", number);
  Report report = inconclusive(Reason::too_few_inputs);
  report.message = verbatim(message);
  const Views views({report, report});
  for (const std::string_view line : lines(views.terminal)) EXPECT_LE(width(line), 80U);
  EXPECT_THAT(words(views.terminal), testing::IsSupersetOf(words(message)));
  EXPECT_THAT(views.page, HasSubstr(message));
}

TEST(Inconclusive, ItsInputIsShownButCalledNoFailure) {
  for (const Reason reason : {Reason::partial_score, Reason::needs_a_checker}) {
    Report report = inconclusive(reason);
    report.parts = verbatim("a generator");
    report.guess = verbatim("It was guessed.");
    for (const model::Origin origin : {model::Origin::generator, model::Origin::test}) {
      report.counterexample = {.input = "31 41\n",
                               .expected = "59\n",
                               .actual = "26\n",
                               .from_reference = true,
                               .format = "n: 1..99\n",
                               .origin = origin};
      const Views views({report, report});
      for (const std::string& text : {views.terminal, views.page})
        EXPECT_THAT(text, AllOf(HasSubstr("31 41"), HasSubstr("59"), HasSubstr("26")));
      for (const char* blame : {"fail", "wrong", "share", "allowed it", "right problem"})
        EXPECT_THAT(views.for_people(), Each(Not(HasSubstr(blame))));
      EXPECT_THAT(failure_groups(views.saved), testing::IsEmpty());
    }
  }
}

TEST(Inconclusive, TheSlowInputIsShown) {
  Report report = inconclusive(Reason::near_the_limit);
  report.run = {.input = std::string(700, '7'), .actual = "1\n"};
  const Views views({report});
  EXPECT_THAT(views.terminal, AllOf(HasSubstr("777…"), HasSubstr("Whole input: --json")));
  EXPECT_THAT(views.page, HasSubstr(report.run->input));
}

TEST(Inconclusive, AReasonFromALaterReleaseGivesWayToTheMessage) {
  std::string line = json_line(inconclusive(Reason::no_answers));
  line.replace(line.find("no-answers"), 2, "new");
  EXPECT_THAT(Views(read_json_lines(line)).for_people(),
              Each(AllOf(HasSubstr("inconclusive"), HasSubstr("This is why."))));
}

TEST(UndefinedBehaviour, ShowsItsLineAndMarksNoDifference) {
  const Views views({out_of_bounds()});
  EXPECT_EQ(views.terminal, R"(a.c: undefined behaviour (line 2: index 100 out of bounds)
pairs, c: 1,200 inputs, 1,300 runs, 0.0 s, seed 1

  Input
  101

  Expected | Actual
  5        | 5

a.c:2:1: a[n] = 1;

Note: the output was right here, but may differ on the judge.
Repeat: again
)");
  EXPECT_THAT(views.page, AllOf(HasSubstr("verdict fail\">undefined behaviour"),
                                HasSubstr("may differ on the judge"), Not(HasSubstr("<mark>")),
                                Not(HasSubstr("reference"))));
  EXPECT_THAT(views.csv, AllOf(HasSubstr("\"undefined-behaviour\""), EndsWith(",\"\"\r\n")));
}

TEST(UndefinedBehaviour, AnOutputWithNoAnswerIsNotCalledRight) {
  Report report = out_of_bounds();
  report.counterexample->expected.reset();
  EXPECT_THAT(Views({report}).terminal,
              AllOf(HasSubstr("may differ on the judge"), Not(HasSubstr("right"))));
}

TEST(UndefinedBehaviour, ItsRowKeepsTheNotesInTheirColumn) {
  const Views views({out_of_bounds(), out_of_bounds(), inconclusive(Reason::partial_score)});
  const auto rows = lines(views.table);
  EXPECT_THAT(std::string(rows[1]), EndsWith("[line 2] line 2: index 100 out of bounds"));
  EXPECT_EQ(rows[1].find("[line"), rows[0].find("notes"));
  EXPECT_EQ(rows[3].find("a partial"), rows[0].find("notes"));
  EXPECT_THAT(views.table, EndsWith("3 programs: 2 undefined behaviour, 1 inconclusive\n"
                                    "2 share out-of-bounds: a.c, a.c\n"));
}

TEST(AGuessedProblem, IsNamedAtTheTopOfEveryViewAsText) {
  Report report = wrong_on_a_test();
  report.guess = verbatim("It is <b>\x1b, by its name.");
  const Views many({report, report});
  EXPECT_THAT(many.terminal, StartsWith("It is <b>\\x1b, by its name.\n1000.py: wrong answer"));
  EXPECT_THAT(many.table, StartsWith("It is <b>\\x1b, by its name.\n\nprogram "));
  EXPECT_THAT(many.csv, HasSubstr("by its name."));
  for (const std::string& page : {many.page, Views({report}).page})
    EXPECT_THAT(page, HasSubstr("</h1>\n<p class=\"guess\">It is &lt;b&gt;\\x1b, by its name."));
}

TEST(AGuessedProblem, IsDoubtedOnlyWhereTheProgramFailsATest) {
  const auto doubt = HasSubstr("is this the right problem?");
  Report report = wrong_on_a_test();
  EXPECT_THAT(Views({report}).for_people(), Each(Not(doubt)));
  report.guess = verbatim("It was guessed.");
  for (const Verdict verdict : {Verdict::wrong_answer, Verdict::runtime_error}) {
    report.verdict = verdict;
    EXPECT_THAT(Views({report}).for_people(), Each(doubt));
  }
  report.verdict = Verdict::undefined_behaviour;
  EXPECT_THAT(Views({report}).for_people(), Each(Not(doubt)));
  report.verdict = Verdict::wrong_answer;
  report.counterexample->origin = model::Origin::generator;
  EXPECT_THAT(Views({report}).for_people(), Each(Not(doubt)));
}

TEST(APassOnTestsAlone, CountsThemAsTests) {
  Report report{.solution = "a.c", .verdict = Verdict::passed, .inputs = 3, .judged = 3};
  report.tests.resize(3, {.verdict = Verdict::passed, .judged = true});
  EXPECT_THAT(Views({report}).terminal, StartsWith("a.c: passed, on its 3 tests\n"));
  EXPECT_THAT(Views({report}).page, HasSubstr(", on its 3 tests."));
  report.judged = 2;
  EXPECT_THAT(Views({report}).terminal, HasSubstr("on its 3 tests, with only 2 outputs judged\n"));
  report.judged = 0;  // As an older release saved it.
  EXPECT_THAT(Views({report}).terminal, HasSubstr("passed, but no output was judged"));
}

TEST(BaekjoonsLayout, GetsNoAdviceToCompareWords) {
  Report report = wrong_on_a_test();
  report.counterexample = {.expected = "1 2\n",
                           .actual = "1  2\n",
                           .comparison = {.mode = model::Comparison::Mode::baekjoon},
                           .near_miss = model::NearMiss::layout,
                           .from_reference = true};
  EXPECT_THAT(Views({report}).terminal,
              AllOf(HasSubstr("differ only in spaces"), HasSubstr("reference may be the wrong one"),
                    Not(HasSubstr("--compare"))));
}

TEST(ExitStatus, InconclusiveWinsOnlyOverSuccess) {
  using cli::Status;
  const auto of = [](int one, int other) {
    return static_cast<int>(cli::combined(static_cast<Status>(one), static_cast<Status>(other)));
  };
  for (const auto& [one, other, expected] :
       {std::tuple(0, 0, 0), {0, 5, 5}, {5, 5, 5}, {1, 5, 1}, {2, 5, 2}, {4, 5, 4}, {1, 3, 3}}) {
    EXPECT_EQ(of(one, other), expected);
    EXPECT_EQ(of(other, one), expected);
  }
}

}  // namespace
}  // namespace upsolve::view
