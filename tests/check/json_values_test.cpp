#include "judging/json_values.hpp"

#include <gtest/gtest.h>

namespace upsolve::judging {
namespace {

using AnyOrder = model::Comparison::AnyOrder;

bool same(std::string_view expected, std::string_view actual, AnyOrder order = AnyOrder::none) {
  return same_values(expected, actual, {.any_order = order});
}

TEST(JsonValues, SpellingDoesNotCount) {
  EXPECT_TRUE(same("[1, 2.0, \"a\"]\r\n", R"([1,2,"\u0061"])"));
  EXPECT_TRUE(same("[[],true,false]", "[null,1,0]"));
  EXPECT_FALSE(same(R"("a b")", R"("a  b")"));
  EXPECT_FALSE(same(R"("1")", "1"));
  EXPECT_FALSE(same("[1,null,2]", "[1,2]"));
  EXPECT_FALSE(same("0", "null"));
}

TEST(JsonValues, OnlyRealsHaveATolerance) {
  EXPECT_TRUE(same("0.33333", "0.3333333333"));
  EXPECT_TRUE(same("2.0", "1.9999999"));
  EXPECT_FALSE(same("0.5", "0.5001"));
  EXPECT_FALSE(same("1000000.0", "1000001"));
  EXPECT_FALSE(same("1000000", "1000000.5"));
  EXPECT_FALSE(same("9007199254740993", "9007199254740992"));
  EXPECT_FALSE(same("18446744073709551615", "-1"));
  EXPECT_TRUE(same_values("1000000.0", "1000001", {.tolerance = 1e-5}));
}

TEST(JsonValues, OrderIsFreeOnlyAsDeepAsAsked) {
  EXPECT_FALSE(same("[[1,2],[3]]", "[[3],[1,2]]"));
  EXPECT_TRUE(same("[[1,2],[3]]", "[[3],[1,2]]", AnyOrder::outer));
  EXPECT_FALSE(same("[[1,2],[3]]", "[[3],[2,1]]", AnyOrder::outer));
  EXPECT_TRUE(same("[[1,2],[3]]", "[[3],[2,1]]", AnyOrder::all));
  EXPECT_FALSE(same("[1,1,2]", "[1,2,2]", AnyOrder::all));
}

TEST(JsonValues, WhatIsNoJsonEqualsNothing) {
  EXPECT_FALSE(same("1", "1 1"));
  EXPECT_FALSE(same("1", ""));
  EXPECT_FALSE(same("[]", std::string(100'000, '[') + std::string(100'000, ']')));
}

}  // namespace
}  // namespace upsolve::judging
