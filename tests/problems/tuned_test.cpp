// The default methods are tuned for huge inputs. Each is set beside a plain twin, on sizes and
// values that reach every path.

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>

#include "problems/arma/problem.hpp"
#include "problems/problems.hpp"
#include "problems/shaping.hpp"
#include "problems/toto/steps.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve {
namespace {

using problems::random_list;

constexpr int kBillion = 1'000'000'000;

/// Runs a test once for each kind of vector instructions that this processor has.
void on_each_vector_target(const std::function<void()>& test) {
  const std::int64_t supported = hwy::SupportedTargets();
  for (std::int64_t left = supported; left != 0; left &= left - 1) {
    const std::int64_t target = left & -left;
    SCOPED_TRACE(hwy::TargetName(target));
    // Weaker targets stay allowed, since Highway's sort may not have been built for this one.
    hwy::SetSupportedTargetsForTest(left);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
}

std::int64_t narrowest_gaps_by_sorting(std::vector<int> positions, std::int64_t intervals) {
  std::ranges::sort(positions);
  std::vector<std::int64_t> gaps(positions.begin(), positions.end());
  std::adjacent_difference(gaps.begin(), gaps.end(), gaps.begin());
  gaps.erase(gaps.begin());
  std::ranges::sort(gaps);
  gaps.resize(std::max<std::int64_t>(std::ssize(positions) - intervals, 0));
  return std::reduce(gaps.begin(), gaps.end());
}

/// Pushes each count onwards, where the solver gathers them.
mpz_class sequences_by_pushing(GridView house) {
  const std::size_t columns = house.columns();
  const auto is_empty = [&](std::size_t row, std::size_t column) {
    return row < house.rows() && column < columns && house(row, column) == pipe::kEmpty;
  };
  std::vector<mpz_class> across(house.cells().size());
  std::vector<mpz_class> down = across;
  std::vector<mpz_class> slanted = across;
  across[1] = 1;
  for (std::size_t cell = 0; cell < across.size(); ++cell) {
    const bool right = is_empty(cell / columns, cell % columns + 1);
    const bool below = is_empty(cell / columns + 1, cell % columns);
    if (right) across[cell + 1] += across[cell] + slanted[cell];
    if (below) down[cell + columns] += down[cell] + slanted[cell];
    if (right && below && is_empty(cell / columns + 1, cell % columns + 1)) {
      slanted[cell + columns + 1] += across[cell] + down[cell] + slanted[cell];
    }
  }
  return across.back() + down.back() + slanted.back();
}

TEST(Tuned, RainAgreesWithScanning) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const int highest = random.pick({1, 50, std::numeric_limits<int>::max()});
    std::vector<int> heights = random_list(random, random.between(1, 200), 0, highest);
    problems::put_in_some_order(random, heights);
    ASSERT_EQ(rain::solve(heights), rain::scan(heights)) << round;
  }
}

TEST(Tuned, SensorsAgreesWithSortingOnEachVectorTarget) {
  Random random(2);
  for (const int count : {1, 2, 17, 130, 3000, 70'000}) {
    for (const int reach : {3, count, std::numeric_limits<int>::max()}) {
      const std::vector<int> positions = random_list(random, count, -reach, reach);
      for (const int intervals : {random.between(1, 9), random.between(1, count + 1)}) {
        const std::int64_t expected = narrowest_gaps_by_sorting(positions, intervals);
        on_each_vector_target([&] {
          EXPECT_EQ(sensors::solve(positions, intervals), expected) << count << ' ' << reach;
        });
      }
    }
  }
}

TEST(Tuned, SelectionFindsEveryRank) {
  Random random(3);
  toto::Selector selector;
  for (int round = 0; round < 100; ++round) {
    std::vector<int> bids =
        random_list(random, random.between(1, 150), 1, random.pick({1, 4, kBillion}));
    problems::put_in_some_order(random, bids);
    std::vector<int> sorted = bids;
    std::ranges::sort(sorted, std::greater{});
    for (std::size_t rank = 1; rank <= bids.size(); ++rank) {
      ASSERT_EQ(selector.highest(bids, rank), sorted[rank - 1]) << round;
    }
  }
}

TEST(Tuned, TotoAgreesWithTheKnapsackOnEachVectorTarget) {
  Random random(4);
  const std::vector<int> bids = random_list(random, 1000, 1, kBillion);
  for (const int count : {1, 40, 700}) {
    std::vector<toto::Course> courses(count);
    for (toto::Course& course : courses) {
      course.seats = random.between(1, 60);
      course.bids = std::span(bids).subspan(random.between(0, 900), random.between(0, 100));
    }
    const std::int64_t points = std::int64_t{kBillion} * count / 5;
    const std::int64_t expected = toto::knapsack(courses, points);
    on_each_vector_target([&] { EXPECT_EQ(toto::solve(courses, points), expected); });
  }
}

TEST(Tuned, ArmaAgreesWithSimulatingOnSmallAndHugeMaterials) {
  Random random(5);
  for (int round = 0; round < 100; ++round) {
    const std::size_t rows = random.between(1, 20);
    const std::size_t columns = random.between(1, 20);
    const auto material = [&, base = random.pick({0, 60, 1 << 24, kBillion})] {
      return random.pick({0, base}) + random.between(1, 70);
    };
    const std::vector<int> bricks = problems::list_of(static_cast<int>(rows * columns), material);
    const std::vector<int> shots = problems::list_of(random.between(1, 60), material);
    const GridView wall(bricks, rows, columns);
    ASSERT_EQ(arma::solve(wall, shots), arma::simulate(wall, shots)) << round;
  }
}

TEST(Tuned, AWallIsWrittenWithEveryLengthOfNumberAndInManyPieces) {
  Random random(6);
  std::vector<int> bricks = {std::numeric_limits<int>::max()};
  for (std::int64_t power = 1; power <= kBillion; power *= 10) {
    const int bound = static_cast<int>(power);
    bricks.insert(bricks.end(), {bound - 1, bound});
    std::ranges::copy(random_list(random, 3000, 0, bound), std::back_inserter(bricks));
  }
  bricks.resize(30'000);
  for (const std::size_t columns : {1, 150, 30'000}) {
    std::string expected;
    for (std::size_t cell = 0; cell < bricks.size(); ++cell) {
      expected += std::to_string(bricks[cell]) + ((cell + 1) % columns == 0 ? '\n' : ' ');
    }
    EXPECT_TRUE(arma::wall_text(bricks, columns) == expected) << columns;
  }
}

TEST(Tuned, PipeAgreesWithPushingOnBothSidesOfSixtyFourBits) {
  Random random(7);
  int past_a_word = 0;
  for (int round = 0; round < 60; ++round) {
    const int rows = random.between(2, 80);
    const int columns = random.pick({random.between(2, 80), 300});
    const int percent = random.between(0, 4);
    std::vector<int> cells =
        problems::list_of(rows * columns, [&] { return random.chance(percent) ? 1 : 0; });
    cells[0] = cells[1] = pipe::kEmpty;
    const GridView house(cells, rows, columns);
    const mpz_class expected = sequences_by_pushing(house);
    ASSERT_EQ(pipe::solve(house), expected) << round;
    past_a_word += expected.fits_ulong_p() ? 0 : 1;
  }
  EXPECT_GT(past_a_word, 10);
  EXPECT_LT(past_a_word, 50);
}

TEST(Tuned, PipeCountsTheEmptyHousesExactly) {
  EXPECT_EQ(pipe::solve({std::vector<int>(22 * 22), 22, 22}).get_str(), "4345413252");
  EXPECT_EQ(pipe::solve({std::vector<int>(1000 * 1000), 1000, 1000}).get_str().size(), 527U);
}

TEST(Tuned, EachBeyondFormatTakesAllThatTheJudgeDoes) {
  for (const problems::BuiltIn& problem : problems::all()) {
    const format::Format beyond = format::parse(problem.beyond_format);
    ASSERT_EQ(beyond.fields.size(), problem.format.fields.size()) << problem.name;
    for (const format::Field& field : problem.format.fields) {
      EXPECT_LE(beyond.field(field.name).static_bounds.low, field.static_bounds.low) << field.name;
      EXPECT_GE(beyond.field(field.name).static_bounds.high, field.static_bounds.high)
          << field.name;
    }
  }
}

}  // namespace
}  // namespace upsolve
