#include "check/series.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "check/generate.hpp"
#include "format/read/read.hpp"
#include "problems/problems.hpp"

namespace upsolve::check {
namespace {

std::vector<Case> first_cases(const model::Problem& problem, std::uint64_t seed, int count) {
  Series series(problem, seed);
  std::vector<Case> cases;
  while (std::ssize(cases) < count) cases.push_back(series.next().value());
  return cases;
}

bool keeps_all_rules(const model::Problem& problem, const format::Input& input) {
  return format::is_legal(problem.format, input) && !problem.broken_guarantee(input);
}

TEST(Series, EveryInputIsLegalAndAnswersAreSpread) {
  for (const model::Problem& problem : problems::all()) {
    int trivial = 0;
    for (const Case& next : first_cases(problem, 3, 400)) {
      ASSERT_TRUE(keeps_all_rules(problem, next.input)) << problem.name;
      if (score(next) <= 0) ++trivial;
    }
    EXPECT_LT(trivial, 160) << problem.name;
  }
}

TEST(Series, TheFirstSixtyTouchEveryBoundAndTheLargestSize) {
  for (const model::Problem& problem : problems::all()) {
    const std::vector<Case> cases = first_cases(problem, 1, 60);
    for (const format::Field& field : problem.format.fields) {
      for (const std::int64_t bound : {field.static_bounds.low, field.static_bounds.high}) {
        EXPECT_TRUE(std::ranges::any_of(cases,
                                        [&](const Case& next) {
                                          return std::ranges::count(next.input.values(field.name),
                                                                    bound) > 0;
                                        }))
            << problem.name << ": " << field.name << " = " << bound;
      }
    }
    EXPECT_TRUE(std::ranges::any_of(cases, [&](const Case& next) {
      return std::ranges::all_of(problem.format.fields, [&](const format::Field& field) {
        return !field.sizes || next.input.number(field.name) == field.static_bounds.high;
      });
    })) << problem.name;
  }
}

TEST(Series, ASeedFixesTheInputsAndTheirOrder) {
  const auto last = [](std::uint64_t seed) {
    return first_cases(*problems::find("toto"), seed, 100).back().input;
  };
  EXPECT_EQ(last(5), last(5));
  EXPECT_NE(last(5), last(6));
}

TEST(Generate, EveryInputIsLegal) {
  for (const model::Problem& problem : problems::all()) {
    for (std::uint64_t index = 0; index < 200; ++index) {
      ASSERT_TRUE(keeps_all_rules(problem, generate(problem, 2, index))) << problem.name;
    }
  }
}

}  // namespace
}  // namespace upsolve::check
