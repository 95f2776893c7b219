#include "collections/collection_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

class Ids : public ProblemFolders {
 protected:
  void SetUp() override {
    problem("site/testcase/boj/1753", "최단경로", "https://www.acmicpc.net/problem/1753");
    problem("site/testcase/boj/14719", "빗물");
    problem("site/testcase/koi/2019/1/elem/1", "Élan 막대기", "https://koi.example/2019/1/");
    problem("site/testcase/koi/2019/1/mid/1", "Scales", "https://koi.example/2019/1/");
    problem("site/tests/testcase/boj/9999");
    ASSERT_THAT(run("upsolve collection add site"), HasSubstr("Added site, with 4 problems"));
  }

  std::string heading(const std::string& word) const {
    const std::string page = run("upsolve show " + word);
    return page.substr(0, page.find('\n'));
  }
};

TEST_F(Ids, EverySpellingLeadsToTheProblem) {
  for (const char* word : {"boj:1753", "1753", "boj/1753", "site:boj:1753", "site:1753",
                           "https://www.acmicpc.net/problem/1753", "acmicpc.net/problem/1753/",
                           "'http://acmicpc.net/problem/1753?lang=en#top'", "https://boj.kr/1753"})
    EXPECT_EQ(heading(word), "boj:1753: 최단경로") << word;
  EXPECT_EQ(heading("koi:2019/1/elem/1"), "koi:2019/1/elem/1: Élan 막대기");
  EXPECT_EQ(shell("upsolve validate 1753", "51\n").status, 1);
  EXPECT_THAT(run("upsolve show 1753"), HasSubstr("the collection site"));
  expect_refusal("upsolve solve 1753", "only a built-in problem");
  expect_refusal("upsolve show 753", "there is no problem");
}

TEST_F(Ids, ABuiltInProblemWins) {
  for (const char* word : {"14719", "boj:14719", "https://www.acmicpc.net/problem/14719"})
    EXPECT_THAT(heading(word), testing::StartsWith("rain: ")) << word;
  EXPECT_EQ(heading("site:boj:14719"), "site:boj:14719: 빗물");
}

TEST_F(Ids, AnAmbiguousIdListsChoicesThatWork) {
  expect_refusal("upsolve show 1", "koi:2019/1/elem/1  Élan 막대기\n  koi:2019/1/mid/1  Scales");
  expect_refusal("upsolve show https://koi.example/2019/1", "may mean several problems");
  problem("club/boj/1753", "Ours");
  run("upsolve collection add club");
  expect_refusal("upsolve show boj:1753", "site:boj:1753  최단경로\n  club:boj:1753  Ours");
  EXPECT_EQ(heading("club:boj:1753"), "club:boj:1753: Ours");
}

TEST_F(Ids, AProgramsNameGivesTheProblemAndReportsCreditTheCollection) {
  put("1753.py", kWrongFromSeven);
  const Result checked = shell("upsolve check 1753.py --jobs 1 --json --html page.html");
  EXPECT_EQ(checked.status, 1) << checked.errors;
  const nlohmann::json report = json_lines(checked.output).at(0);
  EXPECT_EQ(report["problem"], "boj:1753");
  EXPECT_EQ(report["counterexample"]["input"], "7\n");
  EXPECT_EQ(report["collection"]["name"], "site");
  EXPECT_THAT(get("page.html"), HasSubstr("the collection site"));
  EXPECT_THAT(shell("upsolve report", checked.output).output,
              HasSubstr("From: the collection site"));

  put("1753/BOJ_1753.py", kRight);
  for (const std::string problem : {"", "1753"}) {
    EXPECT_THAT(run("upsolve check --runs 1 --jobs 1 " + problem + " 1753/BOJ_1753.py"),
                HasSubstr("From: the collection site"));
  }
}

TEST_F(Ids, TestsBesideAProgramOutrankANameThatOnlyResemblesAnId) {
  put("mine/sample.in", "1\n");
  put("mine/sample.out", "one\n");
  for (const std::string name : {"mine/1.py", "mine/1753A.py", "mine/1753_b.py"}) {
    put(name, "print('one')\n");
    EXPECT_THAT(run("upsolve check --jobs 1 " + name), Not(HasSubstr("collection")));
  }
}

class Guesses : public Ids {
 protected:
  /// The problem that a right program of this name, with these first lines, is checked against.
  std::string problem_of(const std::string& path, const std::string& start = "") const {
    put(path, start + kRight);
    const Result result = shell("upsolve check --runs 1 --jobs 1 --json '" + path + "'");
    if (result.status == 2) return "none";
    return json_lines(result.output).at(0)["problem"];
  }
};

TEST_F(Guesses, AnIdMayBeInTheNameOfTheProgramOrOfItsFolder) {
  for (const char* path :
       {"1753_heap.py", "1753번.py", "1753/main.py", "boj_1753/a.py",
        "백준/Gold/1753.\u2005최단경로/최단경로.py", "1753. 14719 ways/14719 ways.py"})
    EXPECT_EQ(problem_of(path), "boj:1753") << path;
}

TEST_F(Guesses, OtherJudgesNumbersAreNotBaekjoons) {
  run("rm -r site/testcase/koi/2019/1/mid");
  problem("site/testcase/boj/2024");
  for (const char* path : {"1.py", "1753_A.py", "1753-f2.py", "1753.some-title.py", "1753/A.py",
                           "2024/main.py", "timus/1753.py", "SWEA/D2/1753. 합/합.py"})
    EXPECT_EQ(problem_of(path), "none") << path;
}

TEST_F(Guesses, ALinkInACommentOutranksTheName) {
  const std::string link = "https://www.acmicpc.net/problem/1753";
  EXPECT_EQ(problem_of("14719.py", "# 문제:" + link + ".\r\n"), "boj:1753");
  EXPECT_EQ(problem_of("s.py", "'''\n[it](boj.kr/1753)\n'''\n"), "boj:1753");
  EXPECT_EQ(problem_of("s.py", "url = '" + link + "'\n"), "none");
  EXPECT_EQ(problem_of("s.py", "# Verified with " + link + "\n"), "none");
  EXPECT_EQ(problem_of("s.py", "# boj.kr/14719\n# " + link + "\n"), "none");
  EXPECT_EQ(problem_of("1753.py", "# boj.kr/14719\n# " + link + "\n"), "boj:1753");
  EXPECT_EQ(problem_of("1753.py", "# https://acm.timus.ru/problem.aspx?num=1753\n"), "none");
}

TEST_F(Guesses, OnlyItsOwnTestWithAnAnswerOutranksAnId) {
  for (const char* file : {"scratch.in", "1.in", "1.out", "1753.in"}) put(file, "0\n");
  EXPECT_EQ(problem_of("1753_heap.py"), "boj:1753");
  put("1753.out", "0\n");
  EXPECT_EQ(problem_of("1753.py", "# boj.kr/14719\n"), "1753.py");
}

TEST_F(Guesses, ProgramsWithDifferentIdsShareNoCheck) {
  for (const char* name : {"1753.py", "14719.py"}) put(name, kRight);
  expect_refusal("upsolve check 1753.py 14719.py", "for different problems");
}

TEST_F(Ids, AnUnknownIdGivesTheCommand) {
  put("2000.py", kRight);
  for (const char* line : {"upsolve show boj:2000", "upsolve check 2000.py",
                           "upsolve gen https://www.acmicpc.net/problem/2000"})
    expect_refusal(line, "upsolve collection add testcase-ac");
  expect_refusal("upsolve show trees", "upsolve list --search");
}

TEST_F(Ids, SearchIgnoresCaseSpacesAndNormalisation) {
  const std::string found = "koi:2019/1/elem/1  site  Élan 막대기\n";
  for (const char* text : {"막대", "\u1106\u1161\u11A8\u1103\u1162", "E\u0301LAN", "élan막대기",
                           "'막대 KOI:2019'", "elem/1"})
    EXPECT_EQ(run(std::string("upsolve list --search ") + text), found) << text;
  EXPECT_THAT(run("upsolve list --search 14719"),
              testing::ContainsRegex("^rain +built in .*\nsite:boj:14719 +site"));
  EXPECT_EQ(run("upsolve list --search nothing"), "");
}

TEST_F(Ids, AFolderInPlaceIsFollowedAsItChanges) {
  problem("site/testcase/boj/2000", "Later");
  EXPECT_EQ(heading("2000"), "boj:2000: Later");
  run("rm -r site/testcase/koi/2019/1/mid");
  EXPECT_EQ(heading("1"), "koi:2019/1/elem/1: Élan 막대기");
  run("truncate -s 40 share/upsolve/collections/site/index");
  EXPECT_EQ(heading("2000"), "boj:2000: Later");
  run("mv site away");
  expect_refusal("upsolve show 2000", "the collection site has no problems left");
  EXPECT_THAT(run("upsolve collection list"), HasSubstr("missing"));
}

TEST_F(Ids, PackagesAndPlainFoldersAreProblemsToo) {
  run("mkdir club && cp -r '" UPSOLVE_SOURCE_DIR
      "'/examples/{icpc,polygon,library-checker,samples} club");
  put("club/\u1100\u1161/gen.py", "print(1)\n");
  put("club/broken/metadata.yaml", "title: [\n");
  put("club/notes/todo.txt", "");
  run("upsolve collection add club");
  EXPECT_EQ(run("upsolve verify club --list"),
            "club:broken\nclub:icpc\nclub:library-checker\nclub:polygon\nclub:samples\nclub:가\n");
  EXPECT_THAT(run("upsolve show polygon"), HasSubstr("the validator club:polygon/files/"));
  EXPECT_THAT(run("upsolve show 가"), HasSubstr("gen.py"));
}

}  // namespace
}  // namespace upsolve::cli
