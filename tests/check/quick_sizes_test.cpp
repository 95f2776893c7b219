#include <gtest/gtest.h>

#include "judging/size_caps.hpp"

namespace upsolve::judging {
namespace {

std::vector<model::Measurement> sized(std::int64_t count, std::int64_t largest) {
  return {{.name = "n", .is_size = true, .value = count}, {.name = "a", .value = largest}};
}

TEST(QuickSizes, ASlowTinySizeLeavesAllValuesToSmallerOnes) {
  QuickSizes sizes;
  sizes.record(sized(3, 500), /*was_quick=*/false);
  EXPECT_FALSE(sizes.may_be_quick(sized(3, 400)));
  EXPECT_FALSE(sizes.may_be_quick(sized(40, 1000)));
  EXPECT_TRUE(sizes.may_be_quick(sized(2, 1000)));
}

TEST(QuickSizes, OneSlowRunIsOutweighedByAQuickOneOfThatSize) {
  QuickSizes sizes;
  sizes.record(sized(1, 1), /*was_quick=*/false);
  sizes.record(sized(2, 900), /*was_quick=*/true);
  sizes.record(sized(2, 5), /*was_quick=*/false);
  EXPECT_TRUE(sizes.may_be_quick(sized(1, 1000)));
  EXPECT_TRUE(sizes.may_be_quick(sized(2, 7)));
}

}  // namespace
}  // namespace upsolve::judging
