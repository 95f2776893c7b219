#include "cli/shell_fixture.hpp"
#include "view/data/csv.hpp"
#include "view/data/json.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;

/// Lines that version 1 saved. Never rewrite the file: every later release has to open it.
class Saved : public ShellTest {
 protected:
  Saved() { put("saved", read_file(UPSOLVE_SOURCE_DIR "/tests/cli/saved/version-1.jsonl")); }
};

TEST_F(Saved, LinesOfVersionOneGiveTheirTable) {
  const Result result = shell("upsolve report saved");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.output,
            "program          verdict         inputs  counterexample          notes\n"
            "class/김민수.py  runtime error        9  1 3 / 0 1 0             "
            "[the earlier failure is fixed] [adapted] [1 warning] [no sandbox] "
            "IndexError (exit status 1). It subtracts water.\n"
            "class/lee.c      compile error        0                          "
            "lee.c:1:25: error: 'n' undeclared\n"
            "\n2 programs: 1 runtime error, 1 compile error\n");
}

TEST_F(Saved, EveryValueSurvivesReadingAndWriting) {
  std::string again;
  for (const model::Report& report : view::read_json_lines(get("saved")))
    again += view::json_line(report);
  put("again", again);
  put("kept.py", R"(import json
def kept(old, new):
    return all(kept(old[key], new[key]) for key in old) if isinstance(old, dict) else old == new
for old, new in zip(open("saved"), open("again")):
    print(kept(json.loads(old), json.loads(new))))");
  EXPECT_EQ(shell("python3 kept.py").output, "True\nTrue\n");
}

TEST_F(Saved, MarksLineEndsBlankLinesAndUnknownKeysChangeNothing) {
  const std::string table = shell("upsolve report saved").output;
  ASSERT_THAT(table, HasSubstr("2 programs"));
  for (const std::string edit :
       {R"(s/^/\xef\xbb\xbf/)", R"(s/$/\r/)", R"(s/$/\n \n/)", R"(s/{/{"new":[{}],/g)"}) {
    EXPECT_EQ(shell("sed '" + edit + "' saved | upsolve report").output, table) << edit;
  }
}

TEST_F(Saved, SeveralProblemsGetAColumn) {
  const std::string table = shell("sed s/rain/lab/ saved | upsolve report saved -").output;
  EXPECT_THAT(table, HasSubstr("\nrain     class/lee.c "));
  EXPECT_THAT(table, HasSubstr("\nlab      class/lee.c "));
}

TEST_F(Saved, ABrokenLineIsNamed) {
  const auto refuses = [&](const std::string& edit, std::string_view cause) {
    expect_refusal(edit + " <saved >bad; upsolve report saved bad", cause);
  };
  refuses("head -c -9", "bad: line 2: it ends too early");
  refuses("sed s/:1,/:x,/", "bad: line 1: it stops being JSON at byte 12 (x,");
  refuses("sed s/0.3/1e999/", "bad: line 1: it holds a number that is too large");
  refuses("echo []", "bad: line 1: expected an object");
  refuses(R"(sed '2s/"version":1/"version":2/')", "bad: line 2: it has version 2");
  refuses("sed s/runtime-error/fine/", "line 1: \"fine\" is not a verdict");
  refuses("sed s/:9,/:-9,/", "\"inputs\" must be a whole number");
  refuses("sed s/solution/path/", "\"solution\" is missing");
  refuses("iconv -t utf-16", "save the file as UTF-8");
  refuses("printf '[%.0s' {1..99999}", "nested too deeply");
  expect_refusal("upsolve report", "there are no results");
  expect_refusal("upsolve report absent", "cannot read absent");
}

TEST_F(Saved, TheCsvOpensWithKoreanIntact) {
  put("read.py", R"(import csv
for row in csv.DictReader(open("out.csv", encoding="utf-8-sig", newline="")):
    print(row["problem"], row["solution"], row["inputs"], row["input"].splitlines()))");
  EXPECT_EQ(shell("upsolve report saved --csv >out.csv; python3 -X utf8 read.py").output,
            "rain class/김민수.py 9 ['1 3', '0 1 0']\nrain class/lee.c 0 []\n");
  EXPECT_TRUE(get("out.csv").starts_with("\xEF\xBB\xBF"));
}

TEST(Csv, NoCellCanBeTakenForAFormula) {
  const auto with_name = [](const std::string& name) {
    return view::csv_table(std::vector<model::Report>{{.solution = name}});
  };
  for (const std::string name : {"=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "＝1"}) {
    EXPECT_THAT(with_name(name), HasSubstr(",\"'" + name + "\","));
  }
  EXPECT_THAT(with_name("a\",=1"), HasSubstr(",\"a\"\",=1\","));
  EXPECT_THAT(with_name("a;=1\n=2\t=3"), HasSubstr("a;'=1\n'=2\t'=3"));
  EXPECT_THAT(with_name("\r=1\x1b"), HasSubstr("\"\\x0d=1\\x1b\""));
  EXPECT_LT(with_name(std::string(70'000, 'a')).size(), 32'767U);
}

}  // namespace
}  // namespace upsolve::cli
