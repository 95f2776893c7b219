// Korean statements whose solution is a function, on a page of Programmers' shape.

#include "statement/reading.hpp"

namespace upsolve::statement::reading {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct TabledArgument {
  std::string name;
  std::string example;
};

struct ProgrammersPage {
  std::string story = "답을 return 하도록 solution 함수를 완성해 주세요.";
  std::vector<TabledArgument> arguments;
  std::vector<std::string> constraints;
};

Statement read_programmers(const ProgrammersPage& page) {
  std::string html = "<h3>문제 설명</h3><p>" + page.story + "</p><h5>제한사항</h5><ul>";
  for (const std::string& constraint : page.constraints) html += "<li>" + constraint + "</li>";
  html += "</ul><h5>입출력 예</h5><table><tr>";
  for (const TabledArgument& argument : page.arguments) html += "<th>" + argument.name + "</th>";
  html += "<th>result</th></tr><tr>";
  for (const TabledArgument& argument : page.arguments) html += "<td>" + argument.example + "</td>";
  return read(html + "<td>1</td></tr></table>", Markup::html);
}

std::string programmers_in_full(const ProgrammersPage& page) {
  const InputRules rules = read_programmers(page).rules;
  EXPECT_THAT(rules.assumed, IsEmpty()) << rules.format;
  return bare(rules.format);
}

/// What is assumed where one more constraint follows the bounds of n.
std::vector<std::string> assumed_beside_bounds(const std::string& constraint) {
  return read_programmers({.arguments = {{"n", "5"}}, .constraints = {"1 ≤ n ≤ 50", constraint}})
      .rules.assumed;
}

TEST(Programmers, TheTableOfExamplesGivesTheSamples) {
  const Statement statement =
      read_programmers({.arguments = {{"beads", "[3, 1]"}, {"label", "\"ab\""}},
                        .constraints = {"1 ≤ beads의 길이 ≤ 9"}});
  ASSERT_EQ(statement.samples.size(), 1U);
  EXPECT_EQ(statement.samples[0].input, "[3,1]\n\"ab\"\n");
  EXPECT_EQ(statement.samples[0].output, "1\n");
}

TEST(Programmers, BoundsAreReadFromWordsAndKeepTheirSigns) {
  EXPECT_EQ(programmers_in_full({.arguments = {{"beads", "[3, 1]"}},
                                 .constraints = {"beads는 길이 2 이상, 70 이하인 배열입니다.",
                                                 "beads의 원소는 -40 이상 40 미만인 정수입니다."}}),
            "arguments; beads[2..70]: -40..39");
}

TEST(Programmers, NumbersWithoutNamesAreAllOfThem) {
  EXPECT_EQ(programmers_in_full({.arguments = {{"a", "5"}, {"b", "6"}},
                                 .constraints = {"두 수는 300 이하의 자연수입니다."}}),
            "arguments; a: 1..300; b: 1..300");
}

TEST(Programmers, AListMayBeDistinctAndLackAValue) {
  const std::string format = programmers_in_full(
      {.arguments = {{"beads", "[3, 1]"}},
       .constraints = {"1 ≤ beads의 길이 ≤ 9", "-20 ≤ beads의 원소 ≤ 20",
                       "beads의 원소는 0이 아닙니다.", "중복된 원소는 없습니다."}});
  EXPECT_THAT(format, HasSubstr("beads[1..9]: -20..20 distinct"));
  EXPECT_THAT(format, HasSubstr("require beads[i] != 0"));
}

TEST(Programmers, TheLengthOfAnElementIsNotThatOfItsList) {
  EXPECT_EQ(programmers_in_full(
                {.arguments = {{"tags", R"(["ab", "c1x"])"}},
                 .constraints = {"1 ≤ tags의 길이 ≤ 30", "1 ≤ tags의 원소의 길이 ≤ 7",
                                 "tags의 원소는 영어 소문자와 숫자로 이루어져 있습니다."}}),
            R"(arguments; tags[1..30]: text(1..7, "a-z0-9"))");
}

TEST(Programmers, ListedLettersNarrowTheirKind) {
  EXPECT_EQ(programmers_in_full(
                {.arguments = {{"path", "\"LLR\""}},
                 .constraints = {"1 ≤ path의 길이 ≤ 30",
                                 "path는 알파벳 대문자 'L', 'R'로만 이루어져 있습니다."}}),
            R"(arguments; path: text(1..30, "LR"))");
}

TEST(Programmers, ThePlacesOfARecordAreTiedToTheListThatTheyIndex) {
  EXPECT_EQ(programmers_in_full(
                {.story = "정수 배열 beads와 cuts가 주어집니다. cuts의 원소는 [s, e] 꼴입니다.",
                 .arguments = {{"beads", "[3, 1, 2]"}, {"cuts", "[[0, 1], [1, 2]]"}},
                 .constraints = {"1 ≤ beads의 길이 ≤ 30", "0 ≤ beads의 원소 ≤ 9",
                                 "1 ≤ cuts의 길이 ≤ 8", "0 ≤ s ≤ e &lt; beads의 길이"}}),
            "arguments; beads[1..30]: 0..9; "
            "cuts[1..8]: [s: 0..count(beads) - 1, e: s..count(beads) - 1]");
}

TEST(Programmers, SentencesOnTheResultOrOnWhatANameMeansPromiseNothing) {
  for (const char* sentence : {"구슬이 남지 않으면 -1을 return 합니다.", "n은 구슬의 개수입니다.",
                               "무게가 같은 구슬이 있을 수 있습니다."})
    EXPECT_THAT(assumed_beside_bounds(sentence), IsEmpty()) << sentence;
}

TEST(Programmers, APromiseThatLooksLikeThemIsAssumed) {
  for (const char* sentence :
       {"n은 소수입니다.", "n은 피보나치 수입니다.", "모든 마을에 도달할 수 있습니다.",
        "빈 상자는 최대 두 개 있을 수 있습니다.",
        "답은 항상 존재하며, 여러 개면 가장 작은 것을 return 합니다."})
    EXPECT_THAT(assumed_beside_bounds(sentence), ElementsAre(sentence));
}

TEST(Programmers, OnlyWhatPrecedesTheTaskDescribesAnArgument) {
  ProgrammersPage page{
      .story = "배열 beads가 주어질 때, 오름차순으로 정렬된 배열을 return 하는 함수를 만드세요.",
      .arguments = {{"beads", "[1, 2, 3]"}},
      .constraints = {"1 ≤ beads의 길이 ≤ 30", "0 ≤ beads의 원소 ≤ 99"}};
  EXPECT_EQ(programmers_in_full(page), "arguments; beads[1..30]: 0..99");
  page.story = "등차수열 beads가 주어질 때, 그 합을 return 하는 함수를 만드세요.";
  EXPECT_THAT(read_programmers(page).rules.assumed, Contains(page.story));
}

TEST(Programmers, AFunctionAmongTheArgumentsIsRefused) {
  const Statement statement =
      read_programmers({.story = "정수 n과 무게를 재는 weigh 함수가 주어집니다.",
                        .arguments = {{"n", "5"}},
                        .constraints = {"1 ≤ n ≤ 50"}});
  EXPECT_EQ(statement.unsupported, "a hidden API");
}

}  // namespace
}  // namespace upsolve::statement::reading
