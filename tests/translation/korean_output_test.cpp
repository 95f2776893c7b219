#include "cli/shell_fixture.hpp"
#include "problems/problems.hpp"
#include "support/text.hpp"
#include "view/text/columns.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using KoreanOutput = ShellTest;

const std::string kRain = UPSOLVE_SOURCE_DIR "/tests/programs/rain";

std::size_t column_of(std::string_view part, std::string_view line) {
  return view::width(line.substr(0, line.find(part)));
}

/// In UTF-8, every Hangul syllable starts with one of these bytes.
bool has_hangul(std::string_view text) {
  return text.find_first_of("\xEA\xEB\xEC\xED") != std::string_view::npos;
}

/// The text from the first `opening` to the next `closing`, without either. Empty if there is none.
std::string between(const std::string& text, std::string_view opening, std::string_view closing) {
  const std::size_t found = text.find(opening);
  if (found == std::string::npos) return "";
  const std::size_t start = found + opening.size();
  return text.substr(start, text.find(closing, start) - start);
}

TEST_F(KoreanOutput, TheFlagWinsOverTheLocale) {
  const auto is_korean = [&](const std::string& settings, const std::string& flags = "") {
    const Result list = shell(settings + " upsolve list " + flags);
    EXPECT_EQ(list.status, 0);
    return list.output.find("블록") != std::string::npos;
  };
  EXPECT_FALSE(is_korean(""));
  EXPECT_TRUE(is_korean("", "--lang ko"));
  EXPECT_TRUE(is_korean("LANG=ko_KR.UTF-8"));
  EXPECT_FALSE(is_korean("LANG=ko_KR.UTF-8", "--lang en"));
  EXPECT_FALSE(is_korean("LANG=ko_KR.UTF-8 LC_MESSAGES=en_US.UTF-8"));
  EXPECT_TRUE(is_korean("LC_ALL=ko_KR.utf8 LC_MESSAGES=en_US.UTF-8"));
  EXPECT_TRUE(is_korean("LANGUAGE=fr:ko_KR:en"));
  EXPECT_FALSE(is_korean("LANGUAGE=en:ko LANG=ko_KR.UTF-8"));
  EXPECT_FALSE(is_korean("LANGUAGE=ko LC_ALL=C"));
  EXPECT_FALSE(is_korean("LANG=ko_KR.EUC-KR"));
  EXPECT_FALSE(is_korean("LANG=kok_IN.UTF-8"));
  expect_refusal("upsolve check rain a.cpp --lang cpp", "en or ko; check --language names");
}

TEST_F(KoreanOutput, AReportNamesTheVerdictAndTheMistake) {
  const Result report = shell("upsolve check rain " + kRain +
                              "/mistakes/tail-lost.py --lang ko --runs 300 --diagnose 0");
  EXPECT_EQ(report.status, 1);
  EXPECT_THAT(report.output, HasSubstr("tail-lost.py: 틀렸습니다\n"));
  EXPECT_THAT(report.output, HasSubstr("  정답 | 프로그램 출력\n  1    | 0\n"));
  EXPECT_THAT(report.output, HasSubstr("진단: 가장 높은 열의 오른쪽에 고인 물을 세지 않습니다."));
}

TEST_F(KoreanOutput, TheColumnsOfAClassLineUp) {
  put("class/김민수.py", "print(0)\n");
  put("class/b.py", "raise ValueError\n");
  const Result table = shell("upsolve check rain class --lang ko --runs 100 --diagnose 0");
  const auto rows = lines(table.output);
  ASSERT_GE(rows.size(), 3U) << table.errors;
  EXPECT_EQ(column_of("런타임 에러", rows[1]), column_of("결과", rows[0]));
  EXPECT_EQ(column_of("틀렸습니다", rows[2]), column_of("결과", rows[0]));
  EXPECT_EQ(column_of("1 1 / 0", rows[1]), column_of("반례", rows[0]));
  EXPECT_EQ(column_of("ValueError", rows[1]), column_of("비고", rows[0]));
  EXPECT_EQ(column_of("정답", rows[2]), column_of("비고", rows[0]));
  EXPECT_THAT(table.output, HasSubstr("프로그램 2개: 틀렸습니다 1개, 런타임 에러 1개\n"));
}

TEST_F(KoreanOutput, JsonCsvAndPackagesStayEnglishButAReportOfThemDoesNot) {
  const auto english = [](const char* part) {
    return AllOf(HasSubstr(part), Not(HasSubstr("니다")));
  };
  shell("upsolve check rain " + kRain +
        "/mistakes/tail-lost.py --lang ko --runs 300 --diagnose 0 --json >saved");
  EXPECT_THAT(get("saved"), HasSubstr("is never counted. This mistake matches"));
  shell("upsolve report saved --lang ko --html saved.html");
  EXPECT_THAT(get("saved.html"),
              AllOf(HasSubstr("세지 않습니다."), Not(HasSubstr("This mistake"))));
  put("near.in", "");
  put("near.out", "yes\n");
  put("near.py", "print('YES')\n");
  EXPECT_THAT(
      shell("upsolve check near.py --json --diagnose 0 | upsolve report --csv --lang ko").output,
      english("differ only in upper and lower case"));
  EXPECT_THAT(shell("upsolve export arma --to icpc --out arma --lang ko && "
                    "find arma -name 'problem*' -type f | xargs cat")
                  .output,
              english("A wall is"));
}

TEST_F(KoreanOutput, ShowGivesTheStatementAndTheSolution) {
  EXPECT_THAT(shell("upsolve show sensors --lang ko").output,
              AllOf(HasSubstr("집중국"), HasSubstr("\n예제 입력\n")));
  EXPECT_THAT(shell("upsolve show sensors --solution --lang ko").output,
              AllOf(HasSubstr("\n정당성\n"), HasSubstr("gaps  정렬한 뒤")));
}

TEST_F(KoreanOutput, EveryProblemIsExplainedInTheTerminal) {
  for (const problems::BuiltIn& problem : problems::all()) {
    SCOPED_TRACE(problem.name);
    const Result steps = shell("upsolve explain --lang ko " + problem.name, problem.examples.at(0));
    EXPECT_EQ(steps.status, 0) << steps.errors;
    EXPECT_THAT(steps.output, AllOf(HasSubstr("범례:"), HasSubstr("정답:")));
    EXPECT_TRUE(has_hangul(between(steps.output, "\n1단계.", "\n"))) << steps.output;
  }
}

TEST_F(KoreanOutput, EveryProblemIsExplainedOnAPage) {
  for (const problems::BuiltIn& problem : problems::all()) {
    SCOPED_TRACE(problem.name);
    const std::string file = problem.name + ".html";
    const std::string command = "upsolve explain " + problem.name + " --lang ko --html " + file;
    ASSERT_EQ(shell(command, problem.examples.at(0)).status, 0);
    const std::string page = get(file);
    EXPECT_EQ(between(page, "<html lang=", ">"), R"("ko")");
    EXPECT_EQ(between(page, "<h1>", "</h1>"), problem.name + " 단계별 풀이");
    EXPECT_THAT(between(page, "const WORDS = ", "\n"), HasSubstr(R"("Play":"재생")"));
    const std::string first_caption = between(page, R"("steps":[[")", R"(",)");
    EXPECT_TRUE(has_hangul(first_caption)) << first_caption;
  }
}

TEST_F(KoreanOutput, AReportsPageNamesTheVerdictAndTheMistake) {
  const Result check =
      shell("upsolve check rain " + kRain +
            "/mistakes/tail-lost.py --lang ko --runs 300 --diagnose 0 --html report.html");
  ASSERT_EQ(check.status, 1) << check.errors;
  const std::string page = get("report.html");
  EXPECT_EQ(between(page, "<html lang=", ">"), R"("ko")");
  EXPECT_THAT(between(page, "<main>", "</main>"),
              AllOf(HasSubstr(">틀렸습니다</span>"), HasSubstr("<h2>진단"),
                    HasSubstr("가장 높은 열의 오른쪽에 고인 물을 세지 않습니다."),
                    Not(HasSubstr("An input on which it fails"))));
}

}  // namespace
}  // namespace upsolve::cli
