#include <gtest/gtest.h>

#include <array>
#include <limits>

#include "upsolve/upsolve.hpp"

namespace upsolve {
namespace {

using Ints = std::vector<int>;

constexpr int kIntMin = std::numeric_limits<int>::min();
constexpr int kIntMax = std::numeric_limits<int>::max();
constexpr std::int64_t kHuge = std::numeric_limits<std::int64_t>::max();

TEST(Library, AGridRefusesSizesThatDoNotMatchItsCells) {
  const Ints cells(6);
  EXPECT_THROW(GridView(cells, 2, 2), std::invalid_argument);
  EXPECT_THROW(GridView(cells, 1, 4), std::invalid_argument);
  EXPECT_THROW(GridView(cells, 6, 0), std::invalid_argument);
  EXPECT_THROW(GridView({}, 0, 3), std::invalid_argument);
  // This product is 6 after it wraps around.
  EXPECT_THROW(GridView(cells, (std::size_t{1} << 63) + 3, 2), std::invalid_argument);
}

TEST(Library, ArmaTakesAnyPositiveMaterialAndNoOther) {
  for (const auto method : {arma::solve, arma::simulate}) {
    const Ints bricks = {5000, 1, kIntMax, 2};
    EXPECT_EQ(method({bricks, 2, 2}, Ints{kIntMax}), (Ints{0, 1, 5000, 2}));
    EXPECT_EQ(method({bricks, 2, 2}, {}), bricks);
    EXPECT_EQ(method({{}, 0, 0}, Ints{1}), Ints{});
    EXPECT_THROW(method({bricks, 2, 2}, Ints{0}), std::invalid_argument);
    EXPECT_THROW(method({Ints{1, 0}, 2, 1}, Ints{1}), std::invalid_argument);
  }
}

TEST(Library, LabTakesAnyRectangleAndManyViruses) {
  Ints corridor(70'001, lab::kEmpty);
  std::fill_n(corridor.begin(), 12, lab::kVirus);
  for (const auto method : {lab::solve, lab::bfs}) {
    EXPECT_EQ(method({corridor, corridor.size(), 1}, 1), 69'989);
    EXPECT_EQ(method({Ints{2, 1, 0}, 1, 3}, 1), std::nullopt);
  }
}

TEST(Library, LabRefusesUnknownCellsAndImpossibleCounts) {
  for (const auto method : {lab::solve, lab::bfs}) {
    EXPECT_THROW(method({Ints{2, 3}, 1, 2}, 1), std::invalid_argument);
    EXPECT_THROW(method({Ints{2, -1}, 1, 2}, 1), std::invalid_argument);
    EXPECT_THROW(method({{}, 0, 0}, 1), std::invalid_argument);
    for (const std::int64_t active : std::array<std::int64_t, 4>{-1, 0, 2, kHuge}) {
      EXPECT_THROW(method({Ints{2, 0}, 1, 2}, active), std::invalid_argument);
    }
  }
}

TEST(Library, PipeCountsPastSixtyFourBits) {
  const Ints cells(60 * 60, pipe::kEmpty);
  // From a memoised recursion over pushes, in Python's integers.
  EXPECT_EQ(pipe::solve({cells, 60, 60}).get_str(), "341620017451919191362235928883");
}

TEST(Library, PipeTakesAnyRectangleThatHoldsThePipe) {
  for (const auto method : {pipe::solve, pipe::bfs}) {
    EXPECT_EQ(method({Ints(2), 1, 2}), 1);
    EXPECT_EQ(method({Ints(6), 3, 2}), 0);
    EXPECT_EQ(method({Ints(8), 2, 4}), 2);
    EXPECT_THROW(method({{}, 0, 0}), std::invalid_argument);
    EXPECT_THROW(method({Ints(2), 2, 1}), std::invalid_argument);
    EXPECT_THROW(method({Ints{0, 1}, 1, 2}), std::invalid_argument);
    EXPECT_THROW(method({Ints{0, 0, 2}, 1, 3}), std::invalid_argument);
  }
}

TEST(Library, SensorsSpansAllIntsAndNeedsAnInterval) {
  for (const auto method : {sensors::solve, sensors::dp}) {
    EXPECT_EQ(method(Ints{kIntMax, kIntMin}, 1), 4'294'967'295);
    EXPECT_EQ(method(Ints{1, 5}, kHuge), 0);
    EXPECT_EQ(method({}, 1), 0);
    EXPECT_THROW(method(Ints{1}, 0), std::invalid_argument);
    EXPECT_THROW(method(Ints{1}, -kHuge - 1), std::invalid_argument);
  }
}

TEST(Library, TotoTakesAnyBudgetAndRefusesNonsense) {
  using Courses = std::vector<toto::Course>;
  const Ints dear = {kIntMax};
  const Ints zero = {0};
  const Courses courses = {{1, dear}, {1, dear}, {kHuge, dear}, {1, {}}};
  for (const auto method : {toto::solve, toto::knapsack}) {
    EXPECT_EQ(method(courses, kHuge), 4);
    EXPECT_EQ(method(courses, 2 * std::int64_t{kIntMax} + 1), 3);
    EXPECT_EQ(method(courses, 0), 0);
    EXPECT_EQ(method({}, 5), 0);
    EXPECT_THROW(method(courses, -1), std::invalid_argument);
    EXPECT_THROW(method(Courses{{0, dear}}, 1), std::invalid_argument);
    EXPECT_THROW(method(Courses{{1, zero}}, 1), std::invalid_argument);
  }
}

TEST(Library, RainCountsPastThirtyTwoBitsAndRefusesNegativeHeights) {
  for (const auto method : {rain::solve, rain::scan}) {
    EXPECT_EQ(method(Ints{kIntMax, 0, 0, 0, kIntMax}), 3 * std::int64_t{kIntMax});
    EXPECT_EQ(method({}), 0);
    EXPECT_THROW(method(Ints{1, -1, 1}), std::invalid_argument);
  }
}

}  // namespace
}  // namespace upsolve
