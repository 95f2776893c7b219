#include <gmock/gmock.h>

#include "judging/difference.hpp"
#include "support/shell_quoting.hpp"
#include "support/text.hpp"
#include "view/data/json.hpp"
#include "view/terminal/excerpt.hpp"
#include "view/terminal/extra_output.hpp"
#include "view/terminal/report.hpp"
#include "view/terminal/side_by_side.hpp"
#include "view/terminal/table.hpp"
#include "view/text/columns.hpp"

namespace upsolve::view {
namespace {

using model::verbatim;
using testing::HasSubstr;
using testing::Not;

model::Report failure_with(model::Counterexample found) {
  judging::mark_difference(model::Verdict::wrong_answer, found, std::nullopt);
  return {.problem = "rain",
          .solution = "rain.py",
          .language = "python",
          .verdict = model::Verdict::wrong_answer,
          .inputs = 9,
          .runs = 41,
          .seconds = 0.3,
          .counterexample = std::move(found)};
}

std::string plain(const model::Report& report) {
  return terminal_report(report, {.command = {"upsolve", "check", "rain", report.solution}},
                         {.verbose = true});
}

std::string repeated(std::string_view part, int times) {
  std::string text;
  while (times-- > 0) text += part;
  return text;
}

TEST(TerminalReport, ScrollsToWhereTwoLongWordsDiffer) {
  for (const std::string letter : {"-", "한"}) {
    for (int shared = 0; shared < 60; ++shared) {
      const auto word = [&](const char* middle) {
        return repeated(letter, shared) + middle + repeated(letter, 50);
      };
      const model::Report report =
          failure_with({.expected = "1 " + word("@"), .actual = "1 " + word("#")});
      for (const char differing : {'@', '#'}) {
        EXPECT_EQ(std::ranges::count(plain(report), differing), 2) << plain(report);
        EXPECT_EQ(std::ranges::count(finding_in_short(report), differing), 1) << shared;
      }
    }
  }
}

TEST(TerminalReport, DoesNotDoubtTheFormatOverATimeLimitOnATinyInput) {
  model::Report report = failure_with({.input = "3\n", .format = "n: 1..9\n"});
  EXPECT_THAT(plain(report), HasSubstr("promise more"));
  report.verdict = model::Verdict::time_limit;
  EXPECT_THAT(plain(report), Not(HasSubstr("promise more")));
  report.counterexample->input = repeated("3 ", 1000);
  EXPECT_THAT(plain(report), HasSubstr("promise more"));
}

TEST(TerminalReport, ShowsTheInputAndMarksTheDifferenceWithoutColour) {
  model::Report report =
      failure_with({.input = "1 3\n0 1 0\n", .expected = "0\n", .actual = "-1\n"});
  report.diagnosis = {.sentences = {verbatim("It subtracts"), verbatim("water.")}};
  report.adaptations = {{"id", verbatim("Replaced no-break spaces.")}};
  report.warnings = {verbatim("Close to the limit.")};
  EXPECT_EQ(plain(report), R"(rain.py: wrong answer
rain, python: 9 inputs, 41 runs, 0.3 s, seed 1

  Input
  1 3
  0 1 0

  Expected | Actual
  0        | -1
  ^        | ^^
  First difference, on line 1: expected "0", got "-1".

Diagnosis: It subtracts water.
Adapted: Replaced no-break spaces.
Warning: Close to the limit.
Repeat: upsolve check rain rain.py
)");
}

TEST(TerminalReport, AShortInputIsWrappedAndNotCut) {
  const std::string input = "11\n" + repeated("1000000000 ", 10) + "7\n";
  const std::string report = terminal_report(failure_with({.input = input}), {}, {});
  EXPECT_THAT(report, HasSubstr("1000000000\n    1000000000 1000000000 1000000000 1000000000 7\n"));
  EXPECT_THAT(report, Not(testing::AnyOf(HasSubstr("…"), HasSubstr("Whole input"))));
}

TEST(TerminalReport, SaysWhereAStatementIsMissingAndWhatToDelete) {
  model::Report report = failure_with({.input = "1\n"});
  report.diagnosis = {.lines = {2, 1},
                      .source = "a = f()\n  g(a)\n",
                      .edit = {{2, "", "a.sort()"}},
                      .lacks_a_statement = true,
                      .second_edit = {{1, "a = f()", ""}}};
  EXPECT_THAT(plain(read_json_lines(json_line(report)).at(0)), HasSubstr(R"(
rain.py:2:3: a statement may be missing between lines 1 and 2
rain.py:1:1: a = f()
  Add before line 2:
  + a.sort()
  Delete line 1:
  - a = f()
)"));
}

TEST(TerminalReport, WithNoLineItShowsTheNearestRightInput) {
  model::Report report = failure_with({.input = "4\n"});
  report.diagnosis = {.nearest_right = {{"3\n", "9\n", {5, 6}, {8}}}};
  EXPECT_THAT(plain(read_json_lines(json_line(report)).at(0)),
              AllOf(HasSubstr("on which it is right\n  3\n"), HasSubstr("failing input: 5, 6."),
                    HasSubstr("this one: 8.")));
}

TEST(TerminalReport, ACrashShowsItsEndingAndBothEndsOfItsTrace) {
  model::Report report =
      failure_with({.input = "1\n",
                    .expected = "0\n",
                    .errors = "Traceback\n" + repeated("  frame\n", 500) + "IndexError\n",
                    .ending = verbatim("exit status 1")});
  report.verdict = model::Verdict::runtime_error;
  const std::string text = plain(report);
  for (const char* part : {"runtime error (exit status 1)", "(nothing)", "Traceback",
                           "(496 more lines)", "IndexError"}) {
    EXPECT_THAT(text, HasSubstr(part));
  }
  EXPECT_THAT(text, Not(HasSubstr("^")));
}

TEST(TerminalReport, FitsAScreenWhateverWasPrinted) {
  const std::string wall = repeated(repeated("123 ", 100) + '\n', 50);
  const std::string text = plain(failure_with(
      {.input = wall, .expected = wall + "1\n" + wall, .actual = wall + "2\n" + wall}));
  EXPECT_LE(lines(text).size(), 30U);
  for (const std::string_view line : lines(text)) EXPECT_LE(width(line), 80U) << line;
  EXPECT_THAT(text, HasSubstr("on line 51: expected \"1\", got \"2\""));
  EXPECT_TRUE(is_too_long_to_show(wall));
  EXPECT_FALSE(is_too_long_to_show(repeated("0 0 0\n", 17)));
}

TEST(TerminalReport, ThePlaceWhereAnOutputWasCutIsNotMarked) {
  const std::string text = plain(failure_with(
      {.input = "1\n", .expected = "11 22 33\n", .actual = "11 2", .truncated = true}));
  EXPECT_THAT(text, Not(HasSubstr("^")));
  EXPECT_THAT(text, HasSubstr("64 KB"));
}

TEST(TerminalReport, NoTextOfAProgramSteersTheTerminal) {
  const std::string escape = "\x1b[2J";
  model::Report report = failure_with({escape, "0", escape, escape, false, verbatim(escape)});
  report.solution = escape + "\n.py";
  report.message = verbatim(escape);
  report.warnings = {verbatim(escape)};
  EXPECT_THAT(plain(report), Not(HasSubstr("\x1b")));
  EXPECT_THAT(plain(report), HasSubstr("\\x1b[2J\\n.py: wrong answer"));
  EXPECT_THAT(json_line(report), Not(HasSubstr("\x1b")));
}

TEST(TerminalReport, APassClaimsOnlyWhatWasTried) {
  EXPECT_EQ(plain({.solution = "a.c", .verdict = model::Verdict::passed, .inputs = 1200}),
            "a.c: passed, 1,200 inputs found no failure\n");
}

TEST(SideBySide, WordsOnDifferentLinesMeetOnOneRow) {
  EXPECT_EQ(side_by_side("1\n2\n3\n", "1 2 4\n", 2, {}), R"(  Expected | Actual
  1        |
  2        |
  3        | 1 2 4
  ^        |     ^
  First difference, on line 1: expected "3", got "4".
)");
}

TEST(SideBySide, ALongLineScrollsToTheDifference) {
  const std::string zeros = repeated("0 ", 60);
  EXPECT_THAT(
      side_by_side(zeros + "7 " + zeros, zeros + "8 " + zeros, 60, {}),
      HasSubstr("  … 0 0 0 0 0 7 0 0 0 0 0 0 0 0 0 0 0… | … 0 0 0 0 0 8 0 0 0 0 0 0 0 0 0 0 0…\n"
                "              ^                        |             ^\n"));
}

TEST(SideBySide, SaysWhichOutputEndsFirst) {
  EXPECT_THAT(side_by_side("1\n2\n", "1\n", 1, {}), HasSubstr("  1        | 1\n  2        |\n"));
  EXPECT_THAT(side_by_side("1 2\n", "1\n", 1, {}),
              HasSubstr("Expected \"2\" next, but the output ends"));
  EXPECT_THAT(side_by_side("1\n", "1\ndone", 1, {}),
              HasSubstr("expected nothing more, got \"done\""));
  EXPECT_THAT(side_by_side("1\n", " \n", 0, {}), HasSubstr("nothing was printed"));
}

TEST(SideBySide, MarksCountColumnsAndInvisibleCharactersShow) {
  EXPECT_THAT(side_by_side("1\n", "정답 1\n", 0, {}), HasSubstr("| ^^^^\n"));
  EXPECT_THAT(side_by_side("1\n", "\uFEFF1\n", 0, {}), HasSubstr("got \"\\ufeff1\""));
}

TEST(Columns, CountWhatATerminalDraws) {
  EXPECT_EQ(width("a…é"), 3U);
  EXPECT_EQ(width("김ア😀"), 6U);
  EXPECT_EQ(width("e\u0301"), 1U);
  EXPECT_EQ(width("\u1100\u1175\u11B7"), 2U);  // 김, decomposed as macOS saves it.
}

TEST(ExtraMarked, CaretsStandUnderAllButTheAnswer) {
  EXPECT_EQ(extra_marked("n?\n답: 12\n", {8, 10}, {}), "  n?\n  ^^\n  답: 12\n  ^^^\n");
  EXPECT_EQ(extra_marked("1\n2 bye\n", {0, 3}, {}), "  1\n  2 bye\n    ^^^\n");
}

TEST(ExtraMarked, ALongOutputScrollsToWhereTheAnswerBegins) {
  const std::string debris = repeated("debug\n", 100) + repeated("x", 200) + ' ';
  const std::string text = extra_marked(debris + "7\n", {debris.size(), debris.size() + 1}, {});
  EXPECT_THAT(text, testing::StartsWith("  (94 lines above)\n"));
  EXPECT_THAT(text,
              testing::EndsWith("  …" + repeated("x", 37) + " 7\n  " + repeated("^", 38) + '\n'));
}

TEST(ShellWord, QuotesOnlyWhatAShellWouldChange) {
  EXPECT_EQ(shell_word("class/a-1.py"), "class/a-1.py");
  EXPECT_EQ(shell_word(""), "''");
  EXPECT_EQ(shell_word("it's *.py"), R"('it'\''s *.py')");
  EXPECT_EQ(shell_word("a\n\xFF"), R"($'a\012\377')");
}

TEST(JsonLine, HasEveryKeyAndNullForWhatIsAbsent) {
  model::Report report = failure_with({.input = "1\n", .actual = "-1\n"});
  report.solution = "\xFF.py";
  report.diagnosis = {.sentences = {verbatim("Only when w is 1.")}};
  report.adaptations = {{"no-break-spaces", verbatim("Replaced.")}};
  EXPECT_EQ(
      json_line(report),
      R"({"version":1,"problem":"rain","solution":"\ufffd.py","language":"python",)"
      R"("verdict":"wrong-answer","inputs":9,"runs":41,"seconds":0.3,"seed":1,"sandbox":true,)"
      R"("message":null,"counterexample":{"input":"1\n","expected":null,"actual":"-1\n",)"
      R"("stderr":"","truncated":false,"ending":"","tolerance":null,"format":null,)"
      R"("compare":"words","ignore_case":false,"near_miss":null,"from_reference":false,)"
      R"("origin":null,"transcript":null},)"
      R"("diagnosis":{"mistake":null,"text":"Only when w is 1.",)"
      R"("lines":[],"edit":null,"grounds":null,"source":null},)"
      R"("adaptations":[{"id":"no-break-spaces","text":"Replaced."}],"warnings":[],)"
      R"("drawn":null,"earlier_failure_fixed":false,"judged":null,)"
      R"("parts":null,"tests":[],"run":null,"collection":null,"every_input":false,)"
      R"("reason":null,"guess":null})"
      "\n");
}

}  // namespace
}  // namespace upsolve::view
