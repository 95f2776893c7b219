#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "inputs/variation/constants.hpp"
#include "inputs/variation/related_lines.hpp"
#include "values/special_values.hpp"

namespace upsolve::inputs {
namespace {

using testing::ElementsAre;

std::vector<std::int64_t> mined(std::string_view source, std::string_view language = "cpp") {
  Constants constants;
  constants.add_those_of(source, language);
  return constants.numbers;
}

TEST(Constants, ALiteralHasTheValueThatItsLanguageGivesIt) {
  EXPECT_THAT(mined("int inf = 0x3f3f3f3f;"), ElementsAre(1'061'109'567));
  EXPECT_THAT(mined("f(1'000'000, 100000LL, 0b101)"), ElementsAre(1'000'000, 100'000, 5));
  EXPECT_THAT(mined("f(2.5e3, 1E+6, 1e-9, 0.75)"), ElementsAre(2500, 1'000'000));
  EXPECT_THAT(mined("n = 1_000_000", "python"), ElementsAre(1'000'000));
  EXPECT_THAT(mined("x = 9223372036854775807, y = 1e30;"), ElementsAre(INT64_MAX));
}

TEST(Constants, AnExpressionOfLiteralsIsOneValue) {
  EXPECT_THAT(mined("const int mod = 1e9+7;"), ElementsAre(1'000'000'007));
  EXPECT_THAT(mined("if (x < 1<<30) y = 1LL << 40;"), ElementsAre(1 << 30, 1LL << 40));
  EXPECT_THAT(mined("MOD = 10**9+7", "python"), ElementsAre(1'000'000'007));
  EXPECT_THAT(mined("N = 2 * 10 ** 5 + 5", "python"), ElementsAre(200'005));
  EXPECT_THAT(mined("x = 5 / 0;"), testing::IsEmpty());
}

TEST(Constants, ALiteralThatBelongsToAVariableStaysApart) {
  EXPECT_THAT(mined("x * 10 + 5"), ElementsAre(10, 5));
  EXPECT_THAT(mined("7 + 3 * x"), ElementsAre(7, 3));
  EXPECT_THAT(mined("x - 9 + 4"), ElementsAre(9, 4));
  EXPECT_THAT(mined("cout << 6 << 8;"), ElementsAre(6, 8));
}

TEST(Constants, CommentsAndNamesHoldNoneButQuotesAndFormatsDo) {
  Constants constants;
  constants.add_those_of("int64_t a35; // 77 'old'\nputs(\"no way\"); s == \"404\";", "cpp");
  EXPECT_THAT(constants.numbers, ElementsAre(404));
  EXPECT_THAT(constants.words, ElementsAre("no", "way", "404"));
  EXPECT_THAT(mined("n: 3..2e5  # 99", ""), ElementsAre(3, 200'000));
}

TEST(Variations, AListIsAlsoMadeFromAnother) {
  Random random(1);
  std::set<std::string> made;
  for (int left = 300; left > 0; --left)
    made.insert(with_related_lines("4\n30 4 100 7\n1 1 1 1\n", random).value_or(""));
  EXPECT_THAT(made,
              testing::IsSupersetOf({"4\n30 4 100 7\n30 4 100 7\n", "4\n30 4 100 7\n4 7 30 100\n",
                                     "4\n30 4 100 7\n7 100 4 30\n", "4\n1 1 1 1\n1 1 1 1\n"}));
  EXPECT_THAT(with_related_lines("aaa\nbbb\n", random), testing::AnyOf("aaa\naaa\n", "bbb\nbbb\n"));
  EXPECT_FALSE(with_related_lines("3\n1 2 3\n1 2 3 4\n", random));
}

TEST(Variations, SpecialValuesIncludePowersFactorialsPrimesAndConstants) {
  const auto constants = mined("a = 10 ** 7; b = 1LL << 20; c = 3e4; d = 123_456");
  Random random(1);
  std::set<std::int64_t> drawn;
  for (int left = 20'000; left > 0; --left)
    drawn.insert(values::special_value(1'000'000'000, constants, random));
  EXPECT_THAT(drawn, testing::IsSupersetOf(
                         {10'000'000, 1'048'575, 30'001, 123'456, 479'001'600, 3'628'799}));
  const auto is_a_large_cube = [](std::int64_t value) {
    const std::int64_t root = std::llround(std::cbrt(value));
    return root > 500 && root * root * root == value;
  };
  EXPECT_GT(std::ranges::count_if(drawn, is_a_large_cube), 100);
  EXPECT_GT(values::special_value(INT64_MAX, constants, random), -2);
}

}  // namespace
}  // namespace upsolve::inputs
