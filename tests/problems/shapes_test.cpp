#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "format/generate/draw.hpp"
#include "problems/corridors.hpp"
#include "problems/problems.hpp"

namespace upsolve::problems {
namespace {

constexpr std::int64_t kPastEveryLimit = 1'000'000'000'000;

/// Every size up to the greatest side of a grid, then some around the limits of lists.
std::vector<std::int64_t> sizes_to_try() {
  std::vector<std::int64_t> sizes(101);
  std::iota(sizes.begin(), sizes.end(), 1);
  sizes.insert(sizes.end(), {499, 500, 501, 999, 1000, 1001, 1002, 9999, 10'000, kPastEveryLimit});
  return sizes;
}

/// The greatest answer that a problem's shapes reach at one size.
std::int64_t greatest_answer(std::string_view name, std::int64_t size) {
  const BuiltIn& problem = *find(name);
  Random random(3);
  std::int64_t greatest = -1;
  for (const Shape& shape : problem.shapes) {
    for (int draw = 0; draw < 8; ++draw) {
      const format::Input input = draw_shape(problem, shape, random, size);
      greatest =
          std::max<std::int64_t>(greatest, std::stoll(problem.methods.front().answer(input)));
    }
  }
  return greatest;
}

class EachProblem : public testing::TestWithParam<std::size_t> {
 protected:
  static const BuiltIn& problem() { return all()[GetParam()]; }

  static void expect_methods_agree(const format::Input& input) {
    const std::string expected = problem().methods.front().answer(input);
    for (const Method& method : std::span(problem().methods).subspan(1)) {
      EXPECT_EQ(method.answer(input), expected) << method.name;
    }
  }
};

TEST_P(EachProblem, ShapesAreLegalAtEverySize) {
  ASSERT_FALSE(problem().shapes.empty());
  Random random(1);
  for (const Shape& shape : problem().shapes) {
    for (const std::int64_t size : sizes_to_try()) {
      SCOPED_TRACE(shape.name + " at size " + std::to_string(size));
      // Small sizes have the most corner cases, and cost the least.
      for (int draw = 0; draw < (size <= 8 ? 50 : 1); ++draw) {
        const format::Input input = draw_shape(problem(), shape, random, size);
        ASSERT_EQ(problem().broken_guarantee(input), std::nullopt);
      }
    }
  }
}

TEST_P(EachProblem, ShapesVaryWithTheSeedAndWithNothingElse) {
  for (const Shape& shape : problem().shapes) {
    for (const std::int64_t size : {std::int64_t{5}, kPastEveryLimit}) {
      const auto hash_of_draw = [&](int seed) {
        Random random(seed);
        return draw_shape(problem(), shape, random, size).hash();
      };
      std::set<std::uint64_t> seen;
      for (int seed = 0; seed < 20; ++seed) seen.insert(hash_of_draw(seed));
      EXPECT_GT(seen.size(), 1U) << shape.name << " at size " << size;
      EXPECT_TRUE(seen.contains(hash_of_draw(0))) << shape.name << " at size " << size;
    }
  }
}

TEST_P(EachProblem, MethodsAgreeOnShapes) {
  Random random(2);
  for (const Shape& shape : problem().shapes) {
    SCOPED_TRACE(shape.name);
    for (int draw = 0; draw < 120; ++draw) {
      expect_methods_agree(draw_shape(problem(), shape, random, 1 + draw % 10));
    }
    expect_methods_agree(draw_shape(problem(), shape, random, kPastEveryLimit));
  }
}

TEST_P(EachProblem, MethodsAgreeOnRandomInputs) {
  Random random(4);
  for (int draw = 0; draw < 500; ++draw) {
    expect_methods_agree(format::draw(problem().format, random, {.size = 1 + draw % 12}));
  }
}

INSTANTIATE_TEST_SUITE_P(Problems, EachProblem, testing::Range<std::size_t>(0, all().size()),
                         [](const auto& test) { return all()[test.param].name; });

TEST(Shapes, ReachTheGreatestAnswers) {
  EXPECT_EQ(greatest_answer("rain", 3), 500);
  EXPECT_EQ(greatest_answer("rain", kPastEveryLimit), 498 * 500);
  EXPECT_EQ(greatest_answer("sensors", 2), 2'000'000);
  EXPECT_EQ(greatest_answer("toto", kPastEveryLimit), 100);
  EXPECT_EQ(greatest_answer("pipe", 14), 317'310);
  EXPECT_GT(greatest_answer("pipe", 16), 950'000);
  EXPECT_GT(greatest_answer("lab", 50), 50 * 50 * 6 / 10);
}

void expect_no_short_cut(const Corridor& corridor, int side) {
  Board place(side, -1);
  for (int step = 0; step < std::ssize(corridor); ++step) {
    ASSERT_TRUE(place.contains(corridor[step]));
    std::vector<int> touched;
    for (const Cell neighbour : corridor[step].neighbours()) {
      if (place.contains(neighbour) && place[neighbour] >= 0) touched.push_back(place[neighbour]);
    }
    ASSERT_EQ(touched, step == 0 ? std::vector<int>{} : std::vector<int>{step - 1});
    place[corridor[step]] = step;
  }
}

TEST(Corridors, AreLongAndHaveNoShortCut) {
  Random random(1);
  for (int side = 1; side <= 50; ++side) {
    SCOPED_TRACE(side);
    for (const Corridor& corridor : {serpentine(side), spiral(side), staircase(side, random)}) {
      expect_no_short_cut(corridor, side);
      EXPECT_GE(std::ssize(corridor), side * side / 2);
    }
  }
}

}  // namespace
}  // namespace upsolve::problems
