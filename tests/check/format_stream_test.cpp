#include <gtest/gtest.h>

#include <algorithm>

#include "format/read/read.hpp"
#include "load/load_problem.hpp"
#include "problems/problems.hpp"

namespace upsolve::check {
namespace {

std::vector<format::Input> first_cases(const problems::BuiltIn& problem, std::uint64_t seed,
                                       int count) {
  const Problem loaded = load::load_problem({problem.name});
  const auto stream = loaded.inputs->stream(seed, 1);
  std::vector<format::Input> cases;
  while (std::ssize(cases) < count)
    cases.push_back(stream->next({}, {}).value().input.structure<format::Input>());
  return cases;
}

bool keeps_all_rules(const problems::BuiltIn& problem, const format::Input& input) {
  return format::is_legal(problem.format, input) && !problem.broken_guarantee(input);
}

TEST(FormatStream, EveryInputIsLegalAndAnswersAreSpread) {
  for (const problems::BuiltIn& problem : problems::all()) {
    int trivial = 0;
    for (const format::Input& next : first_cases(problem, 3, 400)) {
      ASSERT_TRUE(keeps_all_rules(problem, next)) << problem.name;
      if (problem.methods.front().answer(next).find_first_of("123456789") == std::string::npos ||
          problem.methods.front().answer(next) == "-1\n")
        ++trivial;
    }
    EXPECT_LT(trivial, 160) << problem.name;
  }
}

TEST(FormatStream, TheFirstSixtyTouchEveryBoundAndTheLargestSize) {
  for (const problems::BuiltIn& problem : problems::all()) {
    const std::vector<format::Input> cases = first_cases(problem, 1, 60);
    for (const format::Field& field : problem.format.fields) {
      for (const std::int64_t bound : {field.static_bounds.low, field.static_bounds.high}) {
        EXPECT_TRUE(std::ranges::any_of(cases,
                                        [&](const format::Input& next) {
                                          return std::ranges::count(next.values(field.name),
                                                                    bound) > 0;
                                        }))
            << problem.name << ": " << field.name << " = " << bound;
      }
    }
    EXPECT_TRUE(std::ranges::any_of(cases, [&](const format::Input& next) {
      return std::ranges::all_of(problem.format.fields, [&](const format::Field& field) {
        return !field.sizes || next.number(field.name) == field.static_bounds.high;
      });
    })) << problem.name;
  }
}

TEST(FormatStream, ASeedFixesTheInputsAndTheirOrder) {
  const auto last = [](std::uint64_t seed) {
    return first_cases(*problems::find("toto"), seed, 100).back();
  };
  EXPECT_EQ(last(5), last(5));
  EXPECT_NE(last(5), last(6));
}

TEST(Generate, EveryInputIsLegal) {
  for (const problems::BuiltIn& problem : problems::all()) {
    const Problem loaded = load::load_problem({problem.name});
    for (std::uint64_t index = 0; index < 200; ++index) {
      ASSERT_TRUE(
          keeps_all_rules(problem, loaded.inputs->generate(2, index).structure<format::Input>()))
          << problem.name;
    }
  }
}

}  // namespace
}  // namespace upsolve::check
