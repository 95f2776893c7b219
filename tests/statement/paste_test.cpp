#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "statement/statement.hpp"
#include "support/errors.hpp"

namespace upsolve::statement {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

/// A statement whose input is described from its second line on.
Statement pasted_with_input(const std::string& description, const std::string& sample = "7") {
  return read("Input\n" + description + "\nOutput\nPrint it.\nExample\nInputCopy\n" + sample +
                  "\nOutputCopy\n1\n",
              Markup::plain);
}

std::string refusal_of_a_paste(const std::string& description) {
  try {
    return "it was read as " + pasted_with_input(description).rules.format;
  } catch (const UserError& error) {
    return error.what();
  }
}

TEST(Paste, ATypedStatementMayHaveWrappedLinesAndInlineHeadings) {
  const Statement kites = read(R"(Kites

Count the kites.

Input: The first line contains an integer n (1 <= n <= 10^5). The second line
contains n integers a_1, ..., a_n (0 <= a_i <= 1000).
Output: Print their sum.

Input:
2
5 7
Output:
12

The two kites have five and seven tails.
)",
                               Markup::plain);
  EXPECT_EQ(kites.title, "Kites");
  EXPECT_THAT(kites.rules.format, HasSubstr("n: 1..1e5"));
  EXPECT_THAT(kites.rules.format, HasSubstr("a[n]: 0..1000"));
  ASSERT_EQ(kites.samples.size(), 1);
  EXPECT_EQ(kites.samples[0].input, "2\n5 7\n");
  EXPECT_EQ(kites.samples[0].output, "12\n");
}

TEST(Paste, AHeaderGivesTheLimitsAndTheFiles) {
  const Statement kites = read(
      "B. Kites\ntime limit per test2 seconds\nmemory limit per test64 megabytes\ninput\n"
      "input.txt\noutput\noutput.txt\nCount them.\nInput\nOne integer.\n",
      Markup::plain);
  EXPECT_EQ(kites.title, "B. Kites");
  EXPECT_EQ(kites.judging.seconds, 2);
  EXPECT_EQ(kites.judging.megabytes, 64);
  EXPECT_EQ(kites.judging.input_file, "input.txt");
}

TEST(Paste, FlattenedPowersAndSubscriptsAreRestoredAndNoted) {
  const Statement kites = pasted_with_input(
      "The first line contains an integer n\n (1≤n≤2⋅105\n).\n\n"
      "The second line contains n\n integers a1,a2,…,an\n (1≤ai≤1018\n).",
      "2\n5 7");
  EXPECT_THAT(kites.rules.format, HasSubstr("n: 1..2e5"));
  EXPECT_THAT(kites.rules.format, HasSubstr("a[n]: 1..1e18"));
  EXPECT_THAT(kites.notes, Contains(HasSubstr("10^18 for 1018")));
}

TEST(Paste, AFlattenedSquareIsNoSubscript) {
  EXPECT_THAT(pasted_with_input("The only line contains an integer n (1≤n2≤4⋅104).").text,
              HasSubstr("n^2"));
}

TEST(Paste, DoubledFormulasAreReadOnce) {
  const Statement kites =
      pasted_with_input("The only line contains an integer nn (1≤n≤1091≤n≤109).");
  EXPECT_THAT(kites.rules.format, HasSubstr("n: 1..1e9"));
  EXPECT_THAT(kites.notes, Contains(HasSubstr("doubled")));
}

TEST(Paste, ABoundThatMayBeAPowerIsRefusedWithItsLine) {
  EXPECT_THAT(refusal_of_a_paste("The only line contains an integer n (1 ≤ n ≤ 105)."),
              HasSubstr("line 2: 105 may be 10^5"));
  EXPECT_THAT(refusal_of_a_paste("The only line of the input contains one positive integer n,\n"
                                 "which is at most 1018."),
              HasSubstr("line 3: 1018 may be 10^18"));
  EXPECT_THAT(refusal_of_a_paste("One line has n and k (1≤n≤2⋅105, 1≤k≤220)."),
              HasSubstr("220 may be 2^20"));
}

TEST(Paste, MendingOnePowerDoesNotVouchForAnother) {
  EXPECT_THAT(refusal_of_a_paste("One line has n and k (1 ≤ n ≤ 10^5, 1 ≤ k ≤ 109)."),
              HasSubstr("109 may be 10^9"));
}

TEST(Paste, ANumberBetweenDollarsStandsAsItIs) {
  const Statement kites = pasted_with_input("The only line contains an integer n (1 ≤ n ≤ $105$).");
  EXPECT_THAT(kites.rules.format, HasSubstr("n: 1..105"));
  EXPECT_THAT(kites.notes, IsEmpty());
}

TEST(Paste, LostFormulasAreRefused) {
  EXPECT_THAT(refusal_of_a_paste("The only line contains an integer \n (\n)."),
              HasSubstr("lost a formula"));
}

TEST(Paste, SplitFormulasAreJoinedAndTheInputBlockIsKept) {
  const Statement kites = read(
      "Constraints\n1≤N≤10 \n5\n \n0≤A \ni\n\u200B\n ≤105\n"
      "Input\nThe input is given in the following format:\n\n"
      "N\nA \n1\n\u200B\n  \n… \nA \nN\n\u200B\n \n"
      "Sample Input 1\nCopy\n2\n5 7\nSample Output 1\nCopy\n12\nWe have \n5+7=12.\n",
      Markup::plain);
  EXPECT_THAT(kites.rules.format, HasSubstr("N: 1..1e5"));
  EXPECT_THAT(kites.rules.format, HasSubstr("A[N]: 0..105"));
  ASSERT_EQ(kites.samples.size(), 1);
  EXPECT_EQ(kites.samples[0].output, "12\n");
}

TEST(Paste, HiddenCopiesOfFormulasAreDroppedButSamplesAreNot) {
  const Statement kites = read(
      "Constraints\n1\n≤\n𝑁\n≤\n1\n0\n5\n1≤N≤10 \n5\n \n𝑁\n≠\n3\nN\n\uE020\n=3\n"
      "Input\nThe input is given in the following format:\n\n𝑁\nN\n"
      "Sample Input 1\n1\nSample Output 1\n1\n1\n8\n8 is the only other choice.\n",
      Markup::plain);
  EXPECT_THAT(kites.text, HasSubstr("- 1 ≤ N ≤ 10^5\n\n- N ≠ 3\n"));
  ASSERT_EQ(kites.samples.size(), 1);
  EXPECT_EQ(kites.samples[0].output, "1\n1\n");
}

TEST(Paste, ASampleMayHaveALineThatLooksLikeAHeading) {
  EXPECT_EQ(pasted_with_input("Two words.", "task\nnote").samples.at(0).input, "task\nnote\n");
}

}  // namespace
}  // namespace upsolve::statement
