// A Budget is told the time, so these tests use no clock.

#include "check/search/budget.hpp"

#include <gtest/gtest.h>

namespace upsolve::check {
namespace {

const CostClass kSmall = CostClass::of(5, 9, false);
const CostClass kSmallWithHugeValues = CostClass::of(5, 1'000'000'000, false);
const CostClass kLarge = CostClass::of(200'000, 9, false);

/// A budget of ten seconds, of which the first has gone to quick inputs.
class TenSeconds : public testing::Test {
 protected:
  TenSeconds() {
    for (int run = 0; run < 100; ++run) budget.charge(kSmall, run * 0.01, (run + 1) * 0.01);
  }

  Budget budget{10, true};
};

TEST_F(TenSeconds, CostlyInputsWaitUntilCheapOnesHaveHadAsLong) {
  EXPECT_TRUE(budget.allows_costly(1));
  budget.charge(kLarge, 1, 3.5);
  EXPECT_FALSE(budget.allows_costly(3.5));
  EXPECT_TRUE(budget.allows_costly(5.1));
}

TEST_F(TenSeconds, OneLongRunLeavesCheapInputsTheirHalf) {
  budget.charge(kLarge, 1, 25);
  EXPECT_DOUBLE_EQ(budget.seconds_left(25), 4);
  EXPECT_FALSE(budget.allows_costly(25));
}

TEST_F(TenSeconds, OvertimeIsAtMostHalfTheBudget) {
  budget.charge(kLarge, 1, 11);
  EXPECT_GT(budget.seconds_left(11), 0);
  budget.charge(kLarge, 11, 16);
  EXPECT_EQ(budget.seconds_left(16), 0);
}

TEST_F(TenSeconds, ThereIsNoOvertimeWhereAllWasCheap) { EXPECT_EQ(budget.seconds_left(10), 0); }

TEST_F(TenSeconds, CostIsLearntForValuesAsWellAsSizes) {
  EXPECT_TRUE(budget.looks_costly(kLarge));
  EXPECT_FALSE(budget.looks_costly(kSmallWithHugeValues));
  budget.charge(kSmallWithHugeValues, 1, 2);
  budget.charge(kLarge, 2, 2.01);
  EXPECT_TRUE(budget.looks_costly(CostClass::of(20, 1'000'000'000'000, false)));
  EXPECT_FALSE(budget.looks_costly(kLarge));
  EXPECT_FALSE(budget.looks_costly(kSmall));
}

TEST(Budget, ASearchOfAFixedCountIsNotSteeredByTime) {
  Budget budget(10, false);
  budget.charge(kSmall, 0, 0.01);
  budget.charge(kLarge, 0.01, 9);
  EXPECT_TRUE(budget.allows_costly(9));
  EXPECT_FALSE(budget.is_time_for_the_largest(9));
  EXPECT_EQ(budget.seconds_left(10), 0);
}

}  // namespace
}  // namespace upsolve::check
