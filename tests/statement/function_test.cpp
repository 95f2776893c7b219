// English statements whose solution is a function, on a page of LeetCode's shape.

#include "statement/reading.hpp"

namespace upsolve::statement::reading {
namespace {

using AnyOrder = model::Comparison::AnyOrder;
using TypeKind = model::ValueType::Kind;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct Call {
  std::string input;
  std::string output = "0";
};

/// Backticks stand for code, and ^ raises the digit after it.
struct FunctionPage {
  std::string story = "Return the answer.";
  std::vector<Call> examples;
  std::vector<std::string> constraints;
};

std::string html_of_a_line(std::string_view text) {
  std::string html;
  bool is_code = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '`') {
      is_code = !is_code;
      html += is_code ? "<code>" : "</code>";
    } else if (text[at] == '^') {
      html += std::string("<sup>") + text[++at] + "</sup>";
    } else if (text.substr(at).starts_with("_i")) {
      html += std::string("<sub>") + text[++at] + "</sub>";
    } else {
      html += text[at] == '<' ? "&lt;" : std::string{text[at]};
    }
  }
  return html;
}

std::string html_of(const FunctionPage& page) {
  std::string html = "<p>" + html_of_a_line(page.story) + "</p>\n";
  for (const Call& call : page.examples) {
    html += "<p><strong>Example 1:</strong></p>\n<pre>\n<strong>Input:</strong> " + call.input +
            "\n<strong>Output:</strong> " + call.output + "\n</pre>\n";
  }
  html += "<p><strong>Constraints:</strong></p>\n<ul>\n";
  for (const std::string& one : page.constraints)
    html += "\t<li>" + html_of_a_line(one) + "</li>\n";
  return html + "</ul>\n";
}

Statement read_page(const FunctionPage& page,
                    const std::optional<model::Signature>& function = {}) {
  return read(html_of(page), Markup::html, {}, function);
}

/// The format of a page that must be read in full, without its first line.
std::string arguments_in_full(const FunctionPage& page) {
  const Statement statement = read_page(page);
  EXPECT_THAT(statement.rules.assumed, IsEmpty()) << statement.rules.format;
  const format::Format parsed = format::parse(statement.rules.format);
  EXPECT_EQ(statement.samples.size(), page.examples.size());
  for (const Sample& sample : statement.samples)
    EXPECT_NO_THROW(format::read(parsed, sample.input));
  Random random(1);
  EXPECT_NO_THROW(format::draw(parsed, random, {})) << statement.rules.format;
  return bare(statement.rules.format).substr(std::string_view("arguments; ").size());
}

const std::vector<std::string> kBoundsOfNums = {"`1 <= nums.length <= 9`", "`0 <= nums[i] <= 99`"};

std::vector<std::string> bounds_and(const std::string& constraint) {
  std::vector<std::string> constraints = kBoundsOfNums;
  constraints.push_back(constraint);
  return constraints;
}

TEST(FunctionPage, AReadmeGivesItsTitleUrlAndExamplesButNotItsSolutions) {
  const Statement statement = read(
      "---\ntags:\n    - Array\n---\n\n# [9001. Spare "
      "Seats](https://leetcode.com/problems/spare-seats)\n\n"
      "## Description\n\n<!-- description:start -->\n\n" +
          html_of({"Count the spare seats.",
                   {{"nums = [1, 2,\n 3], s = \"a, b = c\"", "[true, false]"}},
                   {}}) +
          "<!-- description:end -->\n\n## Solutions\n\nUse a heap.\n",
      Markup::markdown);
  EXPECT_EQ(statement.title, "9001. Spare Seats");
  EXPECT_EQ(statement.url, "https://leetcode.com/problems/spare-seats");
  ASSERT_EQ(statement.samples.size(), 1);
  EXPECT_EQ(statement.samples[0].input, "[1,2,3]\n\"a, b = c\"\n");
  EXPECT_EQ(statement.samples[0].output, "[true,false]\n");
  EXPECT_THAT(statement.text, HasSubstr("Count the spare seats."));
  EXPECT_THAT(statement.text, Not(HasSubstr("heap")));
}

TEST(FunctionPage, AnExampleBlockKeepsTheSpacesAndDollarsOfItsStrings) {
  const Statement statement = read(
      "<p>Trim it.</p><p><strong>Example 1:</strong></p><div class=\"example-block\">"
      "<p><strong>Input:</strong> <span>s = &quot;$a &nbsp;b$&quot;</span></p>"
      "<p><strong>Output:</strong> <span>2</span></p><p>Explanation: 3 is too many.</p></div>",
      Markup::html);
  ASSERT_EQ(statement.samples.size(), 1);
  EXPECT_EQ(statement.samples[0].input, "\"$a  b$\"\n");
  EXPECT_EQ(statement.samples[0].output, "2\n");
}

TEST(FunctionPage, APasteGetsItsExponentsBack) {
  const Statement statement = read(
      "9002. Shifts\nYou are given shifts, where shifts[i] = [starti, endi], and a string s1.\n\n"
      "Example 1:\n\nInput: shifts = [[1,3],[2,6]], s1 = \"ab\"\nOutput: 2\nExplanation: Both "
      "count.\n\n"
      "Constraints:\n\n1 <= shifts.length <= 104\n0 <= starti <= endi <= 109\n1 <= s1.length <= "
      "50\n"
      "s1 consists of lowercase English letters.\n\nFollow up: Is there no faster way?\n",
      Markup::plain);
  EXPECT_EQ(statement.title, "9002. Shifts");
  EXPECT_EQ(
      bare(statement.rules.format),
      "arguments; shifts[1..1e4]: [starti: 0..1e9, endi: starti..1e9]; s1: text(1..50, \"a-z\")");
  EXPECT_THAT(statement.rules.assumed, IsEmpty());
  EXPECT_THAT(statement.notes, ElementsAre(HasSubstr("10^4 for 104")));
}

TEST(FunctionPage, ATableGivesAnExampleInEachRow) {
  const Statement statement = read(
      "# [level 1] 거스름돈 - 900001\n\n[문제 "
      "링크](https://school.programmers.co.kr/learn/courses/30/lessons/900001)\n\n"
      "### 문제 설명\n\n<p>거스름돈을 구하세요.</p>\n\n<h5>입출력 예</h5>\n<table>"
      "<tr><th>price</th><th>coins</th><th>result</th></tr>"
      "<tr><td>150,000</td><td>['a', 'b']</td><td>True</td></tr>"
      "<tr><td>7</td><td><code>[“c”]</code></td><td>false</td></tr></table>\n",
      Markup::markdown);
  EXPECT_EQ(statement.title, "거스름돈");
  EXPECT_THAT(statement.url, HasSubstr("lessons/900001"));
  ASSERT_EQ(statement.samples.size(), 2);
  EXPECT_EQ(statement.samples[0].input, "150000\n[\"a\",\"b\"]\n");
  EXPECT_EQ(statement.samples[0].output, "true\n");
  EXPECT_EQ(statement.samples[1].input, "7\n[\"c\"]\n");
}

TEST(FunctionPage, TestsStandInForExamples) {
  const model::Signature function{"f", {{"n", {TypeKind::integer}}}, {TypeKind::integer}};
  const Statement statement = read("Double it.\n\n## Constraints\n\n- `1 <= n <= 50`\n",
                                   Markup::markdown, {{"4\n", "8\n"}}, function);
  EXPECT_EQ(bare(statement.rules.format), "arguments; n: 1..50");
}

TEST(FunctionPage, AStatementWithASectionOnItsInputIsNoFunction) {
  EXPECT_FALSE(read_parts({"For instance:\n\nInput: n = 3\n\nOutput: 6",
                           {"$1 \\le n \\le 9$"},
                           "An integer $n$.",
                           "Print it.",
                           {"3\n"}})
                   .function);
}

TEST(FunctionTypes, NamesAndTheStoryTellTreesAndLinkedListsFromLists) {
  const auto types_of = [](const FunctionPage& page) {
    const model::Signature function = read_page(page).function.value();
    return std::vector{function.parameters[0].type, function.result};
  };
  const model::ValueType list{TypeKind::integer, 1};
  const model::ValueType tree{TypeKind::binary_tree};
  const model::ValueType linked{TypeKind::linked_list};
  EXPECT_THAT(types_of({"Return its values.", {{"root = [1,2]", "[2,1]"}}}),
              ElementsAre(tree, list));
  EXPECT_THAT(types_of({"Return the root of the new tree.", {{"nums = [1,2]", "[2,1]"}}}),
              ElementsAre(list, tree));
  EXPECT_THAT(types_of({"Return the linked list `l1` reversed.", {{"l1 = [1,2]", "[2,1]"}}}),
              ElementsAre(linked, linked));
  EXPECT_THAT(types_of({"Reverse `nums` in-place.", {{"nums = [1,2]", "[2,1]"}}}),
              ElementsAre(list, model::ValueType{TypeKind::nothing}));
}

TEST(FunctionTypes, ASolutionsSignatureGivesTheOrderAndTheTypesThatItKnows) {
  const model::Signature declared{"f", {{"x", {TypeKind::real}}, {"n", {}}}, {}};
  const Statement statement =
      read_page({.examples = {{"n = 2, x = 3", "1.5"}}, .constraints = {"`1 <= n <= 10000000000`"}},
                declared);
  EXPECT_EQ(statement.samples[0].input, "3\n2\n");
  EXPECT_EQ(
      statement.function,
      (model::Signature{
          "f", {{"x", {TypeKind::real}}, {"n", {TypeKind::long_integer}}}, {TypeKind::real}}));
}

TEST(FunctionTypes, WhatNoDriverGivesIsNamed) {
  const auto needs = [](const FunctionPage& page) { return read_page(page).unsupported; };
  EXPECT_EQ(needs({"Design a class.", {{"[\"Shelf\",\"add\"]\n[[],[1]]", "[null,1]"}}}),
            "a class with many methods");
  EXPECT_EQ(needs({"Drop some.", {{"nums = [1,1,2]", "2, nums = [1,2,_]"}}}), "a custom judge");
  EXPECT_EQ(needs({"You have an API.", {{"n = 5, bad = 4"}}}), "a hidden API");
  EXPECT_EQ(needs({"Find the parent.", {{"root = [1,2], p = 2"}}}), "a node passed by its value");
  EXPECT_EQ(needs({"Walk an n-ary tree.", {{"root = [1,null,2]"}}}), "graph or n-ary nodes");
  EXPECT_EQ(needs({"Count each node of the tree.", {{"root = [1,2], k = 2"}}}), "");
}

TEST(FunctionJudging, OnlySetsAreFreeInTheirInnerOrder) {
  const auto order_in = [](const std::string& story) {
    const Judging judging = read_page({story, {{"nums = [1,2]", "[[1,2],[2,1]]"}}}).judging;
    EXPECT_FALSE(judging.allows_many_answers);
    return judging.any_order;
  };
  EXPECT_EQ(order_in("Return the subsets in any order."), AnyOrder::all);
  EXPECT_EQ(order_in("Return the arrangements in any order."), AnyOrder::outer);
  EXPECT_EQ(order_in("The jobs run in any order. Return the schedule."), AnyOrder::none);
}

TEST(FunctionJudging, ALinkedListMayComeInAnyOrderToo) {
  const Statement read = read_page({.story = "Given the `head` of a linked list, return the head "
                                             "of a linked list of its counts in any order.",
                                    .examples = {{"head = [1,1,2]", "[2,1]"}}});
  EXPECT_EQ(read.judging.any_order, AnyOrder::outer);
}

TEST(FunctionJudging, ARealHasItsStatedToleranceOrTheUsualOne) {
  const auto judging_in = [](const std::string& story) {
    return read_page({story, {{"n = 1", "0.50"}}}).judging;
  };
  EXPECT_EQ(judging_in("Return the mean.").tolerance, 1e-5);
  const Judging stated = judging_in("Any answer within `0.001` of the mean will be accepted.");
  EXPECT_EQ(stated.tolerance, 1e-3);
  EXPECT_FALSE(stated.allows_many_answers);
}

TEST(FunctionJudging, AnyOfSeveralAnswersMayBeAllowed) {
  EXPECT_TRUE(read_page({"If there are several, return any of them.", {{"n = 1", "[1]"}}})
                  .judging.allows_many_answers);
}

TEST(FunctionFormat, ABoundMayUseAnEarlierLengthOrIsHandedToTheLaterSide) {
  EXPECT_EQ(arguments_in_full(
                {.examples = {{"nums = [3,1,2], k = 2"}},
                 .constraints = {"`1 <= k <= nums.length <= 10^5`", "`-10^9 <= nums[i] <= 10^9`"}}),
            "nums[1..1e5]: -1e9..1e9; k: 1..count(nums)");
  EXPECT_EQ(
      arguments_in_full({.examples = {{"k = 2, nums = [3,1,2]"}},
                         .constraints = {"`1 <= k < nums.length <= 50`", "`|nums[i]| <= 9`"}}),
      "k: 1..49; nums[k + 1..50]: -9..9");
}

TEST(FunctionFormat, ASizeThatBoundsAnEarlierArgumentComesFirst) {
  EXPECT_EQ(arguments_in_full(
                {.examples = {{"picks = [1,0], cost = [4,5,6]"}},
                 .constraints = {"`n == cost.length`", "`1 <= n <= 50`", "`1 <= picks.length <= 9`",
                                 "`0 <= picks[i] < n`", "`1 <= cost[i] <= 9`"}}),
            "size n: 1..50; picks[1..9]: 0..n - 1; cost[n]: 1..9");
}

TEST(FunctionFormat, WordsOfOneLengthInOneExampleAreNoGrid) {
  EXPECT_EQ(
      arguments_in_full({.examples = {{R"(words = ["owl","low"])"}},
                         .constraints = {"`1 <= words.length <= 9`", "`1 <= words[i].length <= 5`",
                                         "`words[i]` consists of lowercase English letters."}}),
      R"(words[1..9]: text(1..5, "a-z"))");
}

TEST(FunctionFormat, AGridHasItsSizesDeclared) {
  EXPECT_EQ(arguments_in_full({"You are given an `m x n` 2D grid `board`.",
                               {{R"(board = [["X","."],[".","."],["X","X"]])"}},
                               {"`1 <= m, n <= 30`", "`board[i][j]` is `'X'` or `'.'`."}}),
            "size m: 1..30, n: 1..30; board[m][n]: text(1, \".X\")");
}

TEST(FunctionFormat, DistinctValuesOfAGridDifferAcrossItsRows) {
  EXPECT_THAT(arguments_in_full({.examples = {{"mat = [[1,2,5],[3,4,6]]"}},
                                 .constraints = {"`1 <= mat.length, mat[i].length <= 5`",
                                                 "`1 <= mat[i][j] <= 99`",
                                                 "All the integers of `mat` are unique."}}),
              HasSubstr("require distinct(mat)"));
}

TEST(FunctionFormat, TheStoryNamesThePlacesOfARecord) {
  EXPECT_EQ(arguments_in_full({"You are given `spans`, where `spans[i] = [start_i, end_i]`.",
                               {{"spans = [[1,3],[2,6]]"}},
                               {"`1 <= spans.length <= 100`", "`spans[i].length == 2`",
                                "`0 <= start_i < end_i <= 50`",
                                "`spans` is sorted by `start_i` in ascending order."}}),
            "spans[1..100]: [start: 0..49, end: start + 1..50] sorted");
}

TEST(FunctionFormat, EdgesBecomeAGraphOrATree) {
  const std::string story = "There is a graph, where `edges[i] = [u_i, v_i, w_i]`.";
  EXPECT_EQ(
      arguments_in_full({story,
                         {{"n = 3, edges = [[0,1,5],[2,1,4],[0,2,1]]"}},
                         {"`2 <= n <= 50`", "`0 <= edges.length <= 200`", "`0 <= u_i, v_i < n`",
                          "`u_i != v_i`", "`1 <= w_i <= 9`", "There are no repeated edges."}}),
      "n: 2..50; edges: graph(n, 0..200) from 0 simple, w: 1..9");
  EXPECT_EQ(
      arguments_in_full(
          {story,
           {{"edges = [[1,2,5],[3,2,4]]"}},
           {"`2 <= n <= 50`", "`edges.length == n - 1`", "`1 <= u_i, v_i <= n`", "`1 <= w_i <= 9`",
            "The input is generated such that `edges` represents a valid tree."}}),
      "size n: 2..50; edges: tree(n), w: 1..9");
}

TEST(FunctionFormat, ASearchTreeIsTakenFromTheStory) {
  EXPECT_EQ(arguments_in_full({"Given the `root` of a binary search tree, return its height.",
                               {{"root = [2,1,4,null,null,3]"}},
                               {"The number of nodes in the tree is in the range `[0, 100]`.",
                                "`-9 <= Node.val <= 9`"}}),
            "root: binary_tree(0..100, -9..9) search");
}

TEST(FunctionFormat, ListedLettersNarrowTheirClass) {
  EXPECT_EQ(
      arguments_in_full(
          {.examples = {{"s = \"abca\""}},
           .constraints = {"`1 <= s.length <= 9`",
                           "`s` consists of lowercase English letters from `'a'` to `'d'`."}}),
      "s: text(1..9, \"abcd\")");
}

TEST(FunctionFormat, PromisesOfTheStoryAreKept) {
  EXPECT_EQ(arguments_in_full({"You are given a sorted array `nums` of distinct integers.",
                               {{"nums = [1,4,7]"}},
                               kBoundsOfNums}),
            "nums[1..9]: 0..99 distinct sorted");
  EXPECT_EQ(arguments_in_full(
                {"You are given a permutation `nums`.", {{"nums = [2,0,1]"}}, kBoundsOfNums}),
            "size nums_length: 1..9; nums[nums_length]: 0..nums_length - 1 distinct");
}

TEST(FunctionAssumes, AGuaranteeThatNoFormatSaysIsAssumed) {
  for (const char* sentence :
       {"Only one valid answer exists.", "The answer is guaranteed to fit in an int."}) {
    const InputRules rules =
        read_page({.examples = {{"nums = [1,4,7,9]"}}, .constraints = bounds_and(sentence)}).rules;
    EXPECT_THAT(rules.assumed, ElementsAre(sentence));
    EXPECT_THAT(rules.cautious_format, HasSubstr("0..99 distinct sorted"));
  }
  EXPECT_THAT(read_page({"You may assume that a pair exists.", {{"nums = [1,4]"}}, kBoundsOfNums})
                  .rules.assumed,
              ElementsAre("You may assume that a pair exists."));
}

TEST(FunctionAssumes, AClaimThatAnExampleContradictsIsDroppedAndAssumed) {
  const InputRules rules =
      read_page({.examples = {{"nums = [4,4]"}},
                 .constraints = bounds_and("All the values of `nums` are unique.")})
          .rules;
  EXPECT_EQ(bare(rules.format), "arguments; nums[1..9]: 0..99");
  EXPECT_THAT(rules.assumed, ElementsAre("All the values of nums are unique."));
}

TEST(FunctionAssumes, NamesInARelationThatNoClaimHasAreNotPassedOver) {
  EXPECT_THAT(read_page({.examples = {{"nums = [1,4], other = [4]"}},
                         .constraints = bounds_and("All the values of `other` are in `nums`.")})
                  .rules.assumed,
              testing::Contains("All the values of other are in nums."));
}

TEST(FunctionAssumes, AStringWithASyntaxIsNotDrawnFreely) {
  EXPECT_THAT(
      read_page({.examples = {{"time = \"12:30\""}, {"time = \"07:45\""}},
                 .constraints = {"`time.length == 5`", "`time` consists of digits and `':'`."}})
          .rules.assumed,
      ElementsAre("The characters of time may come in any order."));
}

TEST(FunctionAssumes, DistinctValuesOfRecordsAreNotTakenForDistinctColumns) {
  EXPECT_THAT(
      read_page({.examples = {{"pairs = [[1,2],[3,4],[5,6]]"}},
                 .constraints = {"`1 <= pairs.length <= 5`", "`pairs[i].length == 2`",
                                 "`1 <= pairs[i][j] <= 99`", "Each `pairs[i][j]` is unique."}})
          .rules.assumed,
      ElementsAre("Each pairs[i][j] is unique."));
}

TEST(FunctionAssumes, AMissingBoundIsAssumed) {
  EXPECT_THAT(
      read_page({.examples = {{"nums = [1,4]"}}, .constraints = {kBoundsOfNums[0]}}).rules.assumed,
      ElementsAre("No upper bound was found for nums."));
}

}  // namespace
}  // namespace upsolve::statement::reading
