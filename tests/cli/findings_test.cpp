// What every view says about a pass that judged little, a near miss and a crash.

#include <gmock/gmock.h>

#include "app/built_in.hpp"
#include "view/data/csv.hpp"
#include "view/data/json.hpp"
#include "view/html/report.hpp"
#include "view/terminal/report.hpp"
#include "view/terminal/table.hpp"
#include "view/text/crash_cause.hpp"

namespace upsolve::view {
namespace {

using model::NearMiss;
using testing::Each;
using testing::HasSubstr;
using testing::Not;
using Mode = model::Comparison::Mode;

std::string on_terminal(const model::Report& report) {
  return terminal_report(report, {}, {.verbose = true});
}

std::string on_page(const std::vector<model::Report>& reports) {
  return reports_html(reports, {app::explain_counterexample, app::hint_for_mistake});
}

/// Drawn from the saved line, so that JSON must carry all that the views need.
std::vector<std::string> in_every_view(const model::Report& report) {
  std::vector<model::Report> saved = read_json_lines(json_line(report));
  app::mark_saved(saved.at(0));
  return {on_terminal(saved[0]), Table(saved, {}).row(saved[0]), csv_table(saved), on_page(saved),
          on_page({saved[0], saved[0]})};
}

model::Report rejected(model::Counterexample found) {
  return {.verdict = model::Verdict::wrong_answer, .counterexample = std::move(found)};
}

model::Report crashed(std::string errors) {
  return {.verdict = model::Verdict::runtime_error,
          .counterexample = {
              {.errors = std::move(errors), .ending = model::verbatim("exit status 1")}}};
}

TEST(Findings, APassSaysHowMuchWasJudged) {
  model::Report report{.verdict = model::Verdict::passed, .inputs = 90, .judged = 0};
  EXPECT_THAT(in_every_view(report), Each(HasSubstr("only crashes and time were looked for")));
  report.judged = 40;
  EXPECT_THAT(in_every_view(report), Each(HasSubstr("only 40 outputs judged")));
  for (const auto judged : {std::optional<std::int64_t>(90), std::optional<std::int64_t>()}) {
    report.judged = judged;
    EXPECT_EQ(in_every_view(report)[0], ": passed, 90 inputs found no failure\n");
  }
}

TEST(Findings, ANearMissNamesItsFlagOnlyOnAUsersProblem) {
  for (const auto& [miss, flag] : {std::pair(NearMiss::letter_case, "--ignore-case"),
                                   {NearMiss::rounding, "--tolerance 1e-5"},
                                   {NearMiss::order, "--checker"},
                                   {NearMiss::layout, "--compare words"}}) {
    model::Counterexample found{.expected = "0.5", .actual = "0.500004", .near_miss = miss};
    EXPECT_THAT(on_terminal(rejected(found)), AllOf(HasSubstr("Hint: "), Not(HasSubstr("--"))));
    found.format = "n: 1..9\n";
    const auto views = in_every_view(rejected(found));
    EXPECT_THAT(views[0], AllOf(HasSubstr(flag), Not(HasSubstr("promise more"))));
    EXPECT_THAT(views[1], HasSubstr(" differs]"));
    EXPECT_THAT(views[3], HasSubstr(flag));
  }
}

TEST(Findings, AReferenceIsDoubtedOnlyWhereItsAnswerDecided) {
  model::Report report = rejected({.expected = "1", .actual = "2", .from_reference = true});
  EXPECT_THAT(in_every_view(report)[0], HasSubstr("the reference may be the wrong one"));
  report.verdict = model::Verdict::time_limit;
  EXPECT_THAT(on_terminal(report), AllOf(HasSubstr("time limit"), Not(HasSubstr("reference"))));
  EXPECT_THAT(on_terminal(rejected({.expected = "1", .actual = "2"})), Not(HasSubstr("reference")));
}

TEST(Findings, BlankLinesAfterAnAnswerAreNotShown) {
  EXPECT_EQ(on_terminal(rejected({.expected = "no" + std::string(30, '\n'), .actual = "yes\n"})),
            on_terminal(rejected({.expected = "no\n", .actual = "yes\n"})));
}

TEST(Findings, SpacesAndLineEndsShowWhereTheyDiffer) {
  const auto views = [](Mode mode, const char* expected, const char* actual) {
    return in_every_view(rejected({.expected = expected, .actual = actual, .comparison = {mode}}));
  };
  const auto joined = views(Mode::lines, "1 \n2\n3\n", "1\n2 3\n");
  EXPECT_THAT(joined[0], HasSubstr(R"(  Expected | Actual
  1·↵      | 1↵
  2↵       | 2·3↵
   ^       |  ^
  3↵       |
  First difference, on line 2: expected a line end, got a space.
)"));
  EXPECT_THAT(joined[1], HasSubstr("line 2: expected a line end, got a space"));
  EXPECT_THAT(joined[3], HasSubstr("2<mark>·</mark>3↵"));
  EXPECT_THAT(views(Mode::lines, "*\n *\n", "* \n*\n")[0],
              HasSubstr("line 2: expected a space, got \"*\""));
  EXPECT_THAT(views(Mode::exact, "1\n", "1")[0], HasSubstr("got the end of the output"));
  EXPECT_THAT(views(Mode::exact, "1\n", "1\r\n")[0], HasSubstr("got a carriage return"));
  EXPECT_THAT(views(Mode::exact, "", "\n")[0], HasSubstr("got a line end"));
  EXPECT_THAT(views(Mode::lines, "1\n2\n", "1 3\n")[0], HasSubstr("expected \"2\", got \"3\""));
}

TEST(Findings, FindsEachRuntimesException) {
  for (const auto& [errors, exception] : {
           std::pair("KeyError: 1\nTraceback (most recent call last):\n  File\nStopIteration\n",
                     "StopIteration"),
           {"7Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.f\n",
            "java.lang.StackOverflowError"},
           {"terminate called after throwing an instance of 'std::out_of_range'\n  what():  at\n",
            "std::out_of_range: at"},
           {"thread 'main' panicked at a.rs:2:5:\nindex out of bounds\nnote: run with\n",
            "index out of bounds"},
           {"a: a.c:3: main: Assertion `n > 1' failed.\n", "Assertion `n > 1' failed."},
           {"TypeError: f is not a function\n    at a.js:1\n\nNode.js v18\n",
            "TypeError: f is not a function"},
           {"first\nbad n\n\n", "bad n"},
           {"\n", ""},
       }) {
    EXPECT_EQ(exception_of(crashed(errors)), exception);
  }
}

TEST(Findings, TheExceptionSurvivesAnyNoiseInEveryView) {
  std::string noise;
  std::string frames;
  for (int line = 0; line < 500; ++line) {
    noise += "debug\n";
    frames += "\tat Main.f\n";
  }
  const std::string java = "Exception in thread \"main\" java.lang.StackOverflowError\n";
  const std::string trace = java + frames;
  for (const std::string& errors :
       {noise + "StackOverflowError\n\n\n\n", noise + trace, std::string(9000, 'x') + java}) {
    EXPECT_THAT(in_every_view(crashed(errors)), Each(HasSubstr("StackOverflowError")));
  }
}

}  // namespace
}  // namespace upsolve::view
