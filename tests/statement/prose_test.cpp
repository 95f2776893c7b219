// Statements that describe the input in English sentences.

#include "statement/reading.hpp"

namespace upsolve::statement::reading {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string kCount = R"(The first line contains an integer $n$ ($1 \le n \le 100$). )";
const std::string kList =
    kCount +
    R"(The second line contains $n$ integers $a_1, a_2, \ldots, a_n$ ($1 \le a_i \le 1000$). )";

TEST(Prose, NamesAndCountsSettleALayoutThatTheSampleLeavesOpen) {
  EXPECT_EQ(
      in_full(
          {.input =
               R"(The first line has an integer $t$ ($1 \le t \le 10^4$), the number of test cases.
                                 The first line of each test case has two integers $n$ and $m$ ($1 \le n, m \le 2 \cdot 10^5$).
                                 The second line has $m$ integers $b_1, \dots, b_m$ ($0 \le b_j \le n$).
                                 It is guaranteed that the sum of $n$ and the sum of $m$ over all test cases do not exceed $2 \cdot 10^5$.)",
           .samples = {"1\n2 2\n0 2\n"}}),
      "t: 1..1e4; repeat t {; n: 1..2e5, m: 1..2e5; b[m]: 0..n; }; require sum(n) <= 2e5; require "
      "sum(m) <= 2e5");
}

TEST(Prose, ValuesNeedNoNames) {
  EXPECT_EQ(in_full({.input = kCount +
                              "The next line contains $n$ distinct positive integers, the weights. "
                              "These numbers do not exceed 1,000,000.",
                     .samples = {"3\n5 9 7\n"}}),
            "n: 1..100; a[n]: 1..1e6 distinct");
}

TEST(Prose, FormulasMayStandInPlainText) {
  EXPECT_EQ(in_full({.input = "The only line contains two integers N and K (1 ≤ K ≤ N ≤ 10⁹).",
                     .samples = {"5 2\n"}}),
            "N: 1..1e9, K: 1..N");
}

TEST(Prose, ALengthMayHaveANameThatTheInputLacks) {
  EXPECT_EQ(
      in_full({.constraints = {R"($1 \le n \le 10^6$)"},
               .input = "The only line has a string of length $n$ that consists of characters a–z.",
               .samples = {"abba\n"}}),
      R"(s: text(1..1e6, "a-z"))");
}

TEST(Prose, LettersThatAreListedNarrowTheirKind) {
  EXPECT_EQ(in_full({.input = kCount + "The second line contains a string $s$ of length $n$, "
                                       "consisting of capital letters `L` and `R`.",
                     .samples = {"2\nLL\n"}}),
            R"(n: 1..100; s: text(n, "LR"))");
}

TEST(Prose, EdgesThatMakeATreeInEverySampleAreATree) {
  EXPECT_EQ(
      in_full(
          {.input =
               kCount +
               R"(Each of the next $n-1$ lines has three integers $u$, $v$ and $w$ ($1 \le u, v \le n$, $0 \le w \le 9$).)",
           .samples = {"3\n1 2 0\n3 2 9\n"}}),
      "n: 1..100; edges: tree(n), w: 0..9");
}

TEST(Prose, APermutationHasTheBoundsOfItsLength) {
  EXPECT_EQ(
      in_full(
          {.input =
               kCount +
               R"(The second line contains $n$ integers $p_1, \ldots, p_n$. It is guaranteed that $p$ is a permutation.)",
           .samples = {"3\n2 3 1\n"}}),
      "n: 1..100; p[n]: 1..n distinct");
}

TEST(Prose, ParentsNeverMakeACycle) {
  const std::string parents = R"(integers $p_i$ ($1 \le p_i \le n$), the parent of each vertex.)";
  EXPECT_EQ(in_full({.input = kCount + "The second line contains $n-1$ " + parents,
                     .samples = {"3\n1 2\n"}}),
            "n: 1..100; p: parents(n) ordered");
  EXPECT_THAT(read_parts({.input = kCount + "The second line contains $n$ " + parents,
                          .samples = {"3\n2 2 1\n"}})
                  .rules.assumed,
              ElementsAre(HasSubstr("the parent of each vertex")));
}

TEST(Prose, WhatMayBeDoesNotHideWhatMust) {
  EXPECT_EQ(
      in_full({.input = kCount +
                        R"(The next $2n$ lines contain integers $u$ and $v$ ($1 \le u, v \le n$). )"
                        "The graph may contain multiple edges, but it has no self-loops.",
               .samples = {"2\n1 2\n2 1\n1 2\n1 2\n"}}),
      "n: 1..100; edges: graph(n, 2 * n) loopless");
}

TEST(Prose, ADenialIsNoPromise) {
  EXPECT_EQ(in_full({.input = kList + "The numbers are not necessarily distinct.",
                     .samples = {"3\n5 9 7\n"}}),
            "n: 1..100; a[n]: 1..1000");
}

TEST(Prose, ASentenceIsQuotedAboveWhatItBecame) {
  EXPECT_THAT(read_parts({.input = kList, .samples = {"1\n5\n"}}).rules.format,
              HasSubstr("# The first line contains an integer n (1 ≤ n ≤ 100).\nn: 1..100\n"));
}

std::vector<std::string> assumed_beside_a_list(const std::string& sentence,
                                               const std::string& story = "") {
  return read_parts({.story = story, .input = kList + sentence, .samples = {"4\n5 9 7 8\n"}})
      .rules.assumed;
}

TEST(Assume, WhatIsPromisedAndNotUnderstoodIsAssumed) {
  for (const std::string sentence :
       {"It is guaranteed that the answer exists.",
        "It is guaranteed that the answer does not exceed 500.",
        "No three of the numbers make a triangle.",
        "It is guaranteed that there is a unique sequence b that satisfies the conditions.",
        "The number of divisors of n is at most 6."}) {
    EXPECT_THAT(assumed_beside_a_list(sentence), ElementsAre(sentence));
  }
}

TEST(Assume, AGuaranteeInTheStoryCounts) {
  EXPECT_THAT(assumed_beside_a_list("", "Sort the cards. It is guaranteed that this can be done."),
              ElementsAre("It is guaranteed that this can be done."));
}

TEST(Assume, WhatASampleContradictsIsNeverUsed) {
  const InputRules rules =
      read_parts({.input = kList + "All these numbers are distinct.", .samples = {"3\n5 5 7\n"}})
          .rules;
  EXPECT_EQ(bare(rules.format), "n: 1..100; a[n]: 1..1000");
  EXPECT_THAT(rules.assumed, ElementsAre("All these numbers are distinct."));
}

TEST(Assume, AMissingBoundIsNotGuessedInSilence) {
  const InputRules rules = read_parts({.input = kCount + "The second line contains an integer $k$.",
                                       .samples = {"3\n5\n"}})
                               .rules;
  EXPECT_THAT(rules.assumed, ElementsAre("No upper bound was found for k."));
}

TEST(Assume, TheNumberOfCasesMayBeLeftOpen) {
  EXPECT_EQ(in_full({.input = R"(The first line has an integer $t$, the number of test cases.
                                 Each test case has an integer $n$ ($1 \le n \le 9$).)",
                     .samples = {"2\n5\n6\n"}}),
            "t: 1..; repeat t {; n: 1..9; }");
}

TEST(Assume, AsManyEdgesAsVerticesHaveSomeShape) {
  const std::string edges =
      R"(Each of the next $n$ lines has integers $u$ and $v$ ($1 \le u, v \le n$, $u \ne v$).)";
  EXPECT_THAT(
      read_parts({.input = kCount + edges, .samples = {"3\n1 2\n2 3\n3 1\n"}}).rules.assumed,
      ElementsAre(HasSubstr("in any shape")));
}

TEST(Assume, AFormulaInAPictureIsNotUnderstood) {
  EXPECT_THAT(assumed_beside_a_list(R"(The values satisfy <img src="formula.png">.)"),
              ElementsAre(HasSubstr("[picture]")));
}

TEST(Assume, TheCautiousFormatKeepsWhatTheSamplesShare) {
  const InputRules rules = read_parts({.input = kList + "It is guaranteed that the answer exists.",
                                       .samples = {"4\n1 3 7 9\n"}})
                               .rules;
  EXPECT_EQ(bare(rules.format), "n: 1..100; a[n]: 1..1000");
  EXPECT_EQ(bare(rules.cautious_format), "n: 1..100; a[n]: 1..1000 distinct sorted");
}

Judging judging_by(const std::string& output, const std::string& story = "") {
  return read_parts({.story = story, .input = kCount, .output = output, .samples = {"1\n"}})
      .judging;
}

TEST(Judging, TheOutputSectionSaysHowToCompare) {
  EXPECT_EQ(judging_by("Its absolute or relative error must not exceed $10^{-6}$.").tolerance,
            1e-6);
  EXPECT_EQ(judging_by("Print it with at least four digits after the point.").tolerance, 1e-4);
  EXPECT_TRUE(judging_by("If there are several answers, print any of them.").allows_many_answers);
  EXPECT_TRUE(judging_by("If it can be done, print an example of a tour.").allows_many_answers);
  const Judging any_case = judging_by("Print YES or NO. You may print each letter in any case.");
  EXPECT_TRUE(any_case.ignores_case);
  EXPECT_FALSE(any_case.allows_many_answers);
  const Judging plain = judging_by("If there are several answers, print the smallest.");
  EXPECT_FALSE(plain.allows_many_answers || plain.ignores_case || plain.tolerance ||
               plain.is_interactive);
}

TEST(Judging, AnInteractiveProblemGetsNoFormat) {
  const Statement statement =
      read_parts({.story = "This is an interactive problem.", .input = kCount, .samples = {"1\n"}});
  EXPECT_TRUE(statement.judging.is_interactive);
  EXPECT_EQ(statement.rules.format, "");
}

}  // namespace
}  // namespace upsolve::statement::reading
