#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>
#include <utility>

#include "problems/lab/cover.hpp"
#include "problems/lab/descent.hpp"

namespace upsolve::lab {
namespace {

struct Lab {
  std::vector<int> cells;
  std::size_t rows;
  std::size_t columns;
  int active;

  GridView room() const { return {cells, rows, columns}; }
};

Lab scattered_lab(std::size_t rows, std::size_t columns, unsigned wall_percent, int viruses,
                  int active, std::mt19937& random) {
  Lab lab{std::vector<int>(rows * columns), rows, columns, active};
  for (int& cell : lab.cells) cell = random() % 100 < wall_percent ? kWall : kEmpty;
  for (int placed = 0; placed < viruses;) {
    int& cell = lab.cells[random() % lab.cells.size()];
    if (std::exchange(cell, kVirus) != kVirus) ++placed;
  }
  return lab;
}

/// From open to solid, and from one active virus to all of them.
Lab small_lab(unsigned seed) {
  std::mt19937 random(seed);
  const std::size_t rows = 1 + random() % 14;
  const std::size_t columns = 1 + random() % 14;
  const unsigned wall_percent = std::array{0, 0, 10, 20, 35, 100}[random() % 6];
  const int viruses = 1 + random() % std::min<std::size_t>(rows * columns, 12);
  const int active = 1 + random() % viruses;
  return scattered_lab(rows, columns, wall_percent, viruses, active, random);
}

constexpr Tactics kOnlySat{.swaps = false, .packing = false};
constexpr Tactics kOnlyPacking{.swaps = false, .sat = false};

void expect_to_hold(const Bounds& bounds, std::optional<std::int64_t> answer) {
  if (bounds.exact) {
    EXPECT_EQ(bounds.highest, answer);
  }
  if (!answer) {
    EXPECT_EQ(bounds.highest, std::nullopt);
    return;
  }
  EXPECT_LE(bounds.lowest, *answer);
  EXPECT_GE(bounds.highest.value_or(*answer), *answer);
}

TEST(LabSearch, EveryTacticAgreesWithBfs) {
  int unfillable = 0;
  int already_full = 0;
  int all_active = 0;
  for (unsigned seed = 0; seed < 1500; ++seed) {
    const Lab lab = small_lab(seed);
    const std::optional<std::int64_t> answer = bfs(lab.room(), lab.active);
    unfillable += answer ? 0 : 1;
    already_full += answer == 0 ? 1 : 0;
    all_active += lab.active == std::ranges::count(lab.cells, kVirus) ? 1 : 0;
    for (const Tactics tactics : {Tactics{}, kOnlySat, kOnlyPacking}) {
      const Bounds bounds = descend(lab.room(), lab.active, {}, tactics);
      ASSERT_TRUE(bounds.exact) << "seed " << seed;
      ASSERT_EQ(bounds.highest, answer) << "seed " << seed;
    }
  }
  EXPECT_GT(std::min({unfillable, already_full, all_active}), 50);
}

TEST(LabSearch, SatAndPackingAgreeWhereTheChoicesAreTooManyToTry) {
  for (unsigned seed = 0; seed < 6; ++seed) {
    std::mt19937 random(seed);
    const Lab lab = scattered_lab(70, 70, seed % 2 * 5, 120, 8 + seed, random);
    const std::optional<std::int64_t> answer =
        descend(lab.room(), lab.active, {}, kOnlySat).highest;
    const Watcher watcher{.on_progress = [&](const Bounds& now) { expect_to_hold(now, answer); }};
    EXPECT_EQ(descend(lab.room(), lab.active, watcher, kOnlyPacking).highest, answer) << seed;
    EXPECT_EQ(solve(lab.room(), lab.active, watcher).highest, answer) << seed;
  }
}

TEST(LabSearch, BoundsHoldTheAnswerWhereverTheSearchIsStopped) {
  int cut_short = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const Lab lab = small_lab(seed);
    const std::optional<std::int64_t> answer = bfs(lab.room(), lab.active);
    for (const Tactics tactics : {Tactics{}, kOnlySat, kOnlyPacking}) {
      Bounds bounds;
      for (int allowed = 0; !bounds.exact; allowed += 1 + allowed / 4) {
        int asked = 0;
        const Watcher watcher{[&] { return asked++ == allowed; },
                              [&](const Bounds& now) { expect_to_hold(now, answer); }};
        bounds = descend(lab.room(), lab.active, watcher, tactics);
        expect_to_hold(bounds, answer);
        cut_short += bounds.exact ? 0 : 1;
      }
    }
  }
  EXPECT_GT(cut_short, 1000);
}

TEST(LabSearch, ACorridorMayTakeMoreSecondsThanSixteenBitsHold) {
  // Forty viruses in a row at one end: the nearest is 100,000 steps from the other.
  std::vector<int> cells(100'040, kEmpty);
  std::fill_n(cells.begin(), 40, kVirus);
  EXPECT_EQ(solve({cells, 1, cells.size()}, 10), 100'000);
}

TEST(LabSearch, EachWalledOffRegionTakesAVirus) {
  std::vector<int> cells;
  for (int region = 0; region < 30; ++region) {
    cells.insert(cells.end(), {kVirus, kEmpty, kVirus, kEmpty, kWall});
  }
  EXPECT_EQ(solve({cells, 1, cells.size()}, 30), 1);
  EXPECT_EQ(solve({cells, 1, cells.size()}, 29), std::nullopt);
}

TEST(LabSearch, TheSatSolverStopsWhenAsked) {
  // Every 3 of 40 viruses that add up to a multiple of 7: too tangled to settle without a search.
  Cover cover{.virus_count = 40, .active = 16};
  for (int a = 0; a < 40; ++a) {
    for (int b = a + 1; b < 40; ++b) {
      for (int c = b + 1; c < 40; ++c) {
        if ((a + b + c) % 7 == 0) cover.require({a, b, c});
      }
    }
  }
  SatCover sat(cover.virus_count, cover.active);
  EXPECT_EQ(sat.attempt(cover, {1 << 20, [] { return true; }}).outcome, Outcome::undecided);
  EXPECT_NE(sat.attempt(cover, {1 << 20, [] { return false; }}).outcome, Outcome::undecided);
}

}  // namespace
}  // namespace upsolve::lab
