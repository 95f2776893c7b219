// Korean statements, on a page of Baekjoon's shape.

#include "statement/reading.hpp"

namespace upsolve::statement::reading {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct KoreanPage {
  std::string label;
  std::string story = "답을 구하는 프로그램을 작성하시오.";
  std::string input;
  std::string output = "첫째 줄에 답을 출력한다.";
  std::string sample;
};

Statement read_korean(const KoreanPage& page) {
  return read("<h1><span id='problem_title'>구슬</span> <span>" + page.label +
                  "</span></h1><table><tr><th>시간 제한</th><th>메모리 제한</th></tr>"
                  "<tr><td>0.5 초</td><td>256 MB</td></tr></table><h2>문제</h2><p>" +
                  page.story + "</p><h2>입력</h2><p>" + page.input + "</p><h2>출력</h2><p>" +
                  page.output + "</p><h2>예제 입력 1</h2><pre>" + page.sample +
                  "</pre><h2>예제 출력 1</h2><pre>1\n</pre><a>스페셜 저지 제작</a>",
              Markup::html);
}

std::string korean_in_full(const KoreanPage& page) {
  const InputRules rules = read_korean(page).rules;
  EXPECT_THAT(rules.assumed, IsEmpty()) << rules.format;
  return bare(rules.format);
}

const std::string kMarbles = "첫째 줄에 구슬의 개수 N(1 ≤ N ≤ 1,000)이 주어진다. ";

TEST(Korean, TheHeaderGivesTheLimits) {
  const Judging judging = read_korean({.input = kMarbles, .sample = "3\n"}).judging;
  EXPECT_EQ(judging.seconds, 0.5);
  EXPECT_EQ(judging.megabytes, 256);
}

TEST(Korean, ASpecialJudgeIsALabelAndNotTheLinkInTheFooter) {
  EXPECT_TRUE(read_korean({.label = "스페셜 저지", .input = kMarbles, .sample = "3\n"})
                  .judging.allows_many_answers);
  EXPECT_FALSE(read_korean({.input = kMarbles, .sample = "3\n"}).judging.allows_many_answers);
}

TEST(Korean, AnUnnamedValueIsFoundAgainByItsNoun) {
  EXPECT_EQ(korean_in_full({.input = "첫째 줄에 구슬의 무게가 주어진다. 구슬의 무게는 3보다 크거나 "
                                     "같고, 70보다 작거나 같은 정수이다.",
                            .sample = "12\n"}),
            "s: 3..70");
}

TEST(Korean, ABoundOfAnotherNounIsAssumed) {
  const InputRules rules =
      read_korean({.input = kMarbles + "둘째 줄에 N개의 정수가 주어진다. 상자는 50 이하이다.",
                   .sample = "3\n4 9 2\n"})
          .rules;
  EXPECT_THAT(rules.assumed, testing::Contains("상자는 50 이하이다."));
}

TEST(Korean, RowsAreCountedFromTheFirstAndTheLastLine) {
  EXPECT_EQ(korean_in_full({.input = "첫째 줄부터 셋째 줄까지 한 줄에 하나씩 자연수가 주어진다. 이 "
                                     "수는 20만 이하이다.",
                            .sample = "2\n8\n5\n"}),
            "repeat 3 {; x: 1..2e5; }");
}

TEST(Korean, AnAbsoluteValueBelongsToItsOwnSubject) {
  EXPECT_EQ(korean_in_full({.input = "첫째 줄에 N이 주어진다. 둘째 줄에 N개의 정수가 주어진다. N은 "
                                     "2 이상 50 이하이고, 각 정수는 절댓값이 9 이하이다.",
                            .sample = "3\n4 -9 2\n"}),
            "N: 2..50; a[N]: -9..9");
}

TEST(Korean, AWordHasAnAlphabetAndALength) {
  EXPECT_EQ(korean_in_full({.input = "첫째 줄에 단어가 주어진다. 단어는 알파벳 대문자 L과 R로만 "
                                     "이루어져 있고, 길이는 40을 넘지 않는다.",
                            .sample = "LLRL\n"}),
            R"(s: text(1..40, "LR"))");
}

TEST(Korean, APromiseIsCheckedThoughItsVerbComesLast) {
  EXPECT_THAT(read_korean({.story = "구슬을 똑같이 나눌 방법이 있음이 보장된다.",
                           .input = kMarbles,
                           .sample = "4\n"})
                  .rules.assumed,
              ElementsAre(HasSubstr("나눌 방법")));
}

TEST(Korean, WhatIsSaidToBeAlwaysPossibleIsAPromise) {
  EXPECT_THAT(
      read_korean(
          {.input = kMarbles, .output = "항상 구슬을 똑같이 나눌 수 있다.", .sample = "4\n"})
          .rules.assumed,
      ElementsAre("항상 구슬을 똑같이 나눌 수 있다."));
}

TEST(Korean, TheSectionOnTheOutputMayPromiseSomethingOfTheInput) {
  EXPECT_THAT(read_korean({.input = kMarbles,
                           .output = "답을 출력한다. 답이 하나인 경우만 입력으로 주어진다.",
                           .sample = "4\n"})
                  .rules.assumed,
              ElementsAre("답이 하나인 경우만 입력으로 주어진다."));
}

}  // namespace
}  // namespace upsolve::statement::reading
