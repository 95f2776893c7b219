#include "judging/compare.hpp"

#include <gmock/gmock.h>

#include <random>

#include "support/text.hpp"
#include "view/text/wording.hpp"

namespace upsolve::judging {
namespace {

using model::Comparison;
using model::NearMiss;
using model::Sides;

const Comparison kByLines{.mode = Comparison::Mode::lines};
const Comparison kExactly{.mode = Comparison::Mode::exact};

std::vector<std::string> trimmed_lines(std::string_view text) {
  std::vector<std::string> kept;
  for (const std::string_view line : lines(text))
    kept.emplace_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
  while (!kept.empty() && kept.back().empty()) kept.pop_back();
  return kept;
}

TEST(Compare, EveryModeAgreesWithItsPlainDefinition) {
  std::mt19937 random(1);
  const auto text = [&] {
    std::string drawn(random() % 6, ' ');
    for (char& letter : drawn) letter = "aab  \n\n\r\t"[random() % 9];
    return drawn;
  };
  for (int round = 0; round < 20'000; ++round) {
    const std::string expected = text();
    const std::string actual = text();
    const auto both = [&] { return testing::PrintToString(std::pair(expected, actual)); };
    const bool same_words = words(expected) == words(actual);
    const bool same_lines = trimmed_lines(expected) == trimmed_lines(actual);
    ASSERT_EQ(matches(expected, actual, {}), same_words) << both();
    ASSERT_EQ(matches(expected, actual, kByLines), same_lines) << both();
    ASSERT_EQ(matches(expected, actual, kExactly), expected == actual) << both();
    ASSERT_TRUE(!same_words || layout_difference(expected, actual).has_value() != same_lines)
        << both();
  }
}

TEST(Compare, CaseAndToleranceWorkInEveryMode) {
  for (Comparison comparison : {Comparison{}, kByLines, kExactly}) {
    comparison.ignore_case = true;
    EXPECT_FALSE(matches("Yes 0.5\n", "YES 0.5000001\n", comparison));
    comparison.tolerance = 1e-6;
    EXPECT_TRUE(matches("Yes 0.5\n", "YES 0.5000001\n", comparison));
    EXPECT_FALSE(matches("Yes 0.5\n", "YES 0.501\n", comparison));
    comparison.ignore_case = false;
    EXPECT_FALSE(matches("Yes 0.5\n", "YES 0.5000001\n", comparison));
  }
}

TEST(Compare, AnotherLayoutIsNoExtraOutput) {
  EXPECT_FALSE(sides_with_answer("1 2\n", "1\n2\n", kByLines).any());
  EXPECT_FALSE(sides_with_answer("1 2\n", "n?\n1\n2\n", kByLines).any());
  EXPECT_EQ(sides_with_answer("1 2\n", "n?\n1 2\n", kByLines), (Sides{false, true}));
  EXPECT_EQ(first_difference("1 2 3\n", "1 2\n3\n", kByLines), 2U);
}

TEST(Compare, NamesTheWayInWhichAnOutputIsNearlyRight) {
  EXPECT_EQ(near_miss("Yes\n", "YES\n", {}), NearMiss::letter_case);
  EXPECT_EQ(near_miss("0.5", "0.500", {}), NearMiss::rounding);
  EXPECT_EQ(near_miss("x 3", "x 3.00001", {}), NearMiss::rounding);
  EXPECT_EQ(near_miss("1 2\n3 4\n", "3 4\n1 2\n", {}), NearMiss::order);
  EXPECT_EQ(near_miss("1 2\n", "1\n2\n", kByLines), NearMiss::layout);
  EXPECT_EQ(near_miss("100000001", "100000002", {}), NearMiss::none);
  EXPECT_EQ(near_miss("0.5 100000001", "0.50 100000002", {}), NearMiss::none);
  EXPECT_EQ(near_miss("0.5", "0.501", {}), NearMiss::none);
  EXPECT_EQ(near_miss("1 1 2", "1 2 2", {}), NearMiss::none);
  EXPECT_EQ(near_miss("Yes 1", "YES 2", {}), NearMiss::none);
}

TEST(Compare, SaysHowALayoutDiffers) {
  EXPECT_EQ(view::in_words(layout_difference("1 2\n3 4\n", "1 2 3 4\n").value()),
            "line 1 has 4 words where the answer has 2");
  EXPECT_EQ(view::in_words(layout_difference("*\n *\n", "*\n*\n").value()),
            "line 2 has other leading spaces");
  EXPECT_EQ(view::in_words(layout_difference("1 2\n", "1  2\n").value()),
            "line 1 has other spaces between its words");
  EXPECT_EQ(view::in_words(layout_difference("1\n", "\n1\n").value()),
            "line 1 is blank where the answer has 1 word");
  EXPECT_FALSE(layout_difference("Yes\n", "YES \r\n\n"));
}

TEST(Compare, NamesIntegersThatOnlyTheToleranceAccepts) {
  const Comparison loose{.tolerance = 1e-6};
  EXPECT_EQ(view::in_words(tolerated_integers("0.5 100000001", "0.50 100000051", loose).value()),
            "100000051 for 100000001");
  EXPECT_FALSE(tolerated_integers("7 0 3", "+07 -0 3.0000001", loose));
  EXPECT_FALSE(tolerated_integers("7", "8", loose));
}

}  // namespace
}  // namespace upsolve::judging
