#include "format/generate/draw.hpp"

#include <gtest/gtest.h>

#include <set>

#include "format/formats.hpp"
#include "format/generate/mutate.hpp"
#include "format/generate/smallest.hpp"
#include "format/read/read.hpp"
#include "format/read/write.hpp"

namespace upsolve::format {
namespace {

TEST(Draw, EveryInputIsLegalAndTheyVary) {
  for (const char* source : kVariedFormats) {
    const Format format = parse(source);
    std::set<std::string> seen;
    int mutants = 0;
    Random random(1);
    for (std::size_t round = 0; round < 150; ++round) {
      Plan plan{.size = random.pick<std::int64_t>({1, 3, 8, 30, kLargestSize}),
                .full = random.chance(30),
                .high = random.chance(20)};
      if (round % 3 == 0) plan.bound = {round % format.fields.size(), round % 2 == 0};
      const Input input = draw(format, random, plan);
      const std::string text = write(format, input);
      ASSERT_EQ(read_strictly(format, text), input) << source;
      seen.insert(text);
      const std::optional<Input> changed = mutate(format, input, random);
      ASSERT_TRUE(!changed || is_legal(format, *changed)) << source;
      if (changed) ++mutants;
    }
    EXPECT_GT(seen.size(), 80) << source;
    EXPECT_GT(mutants, 0) << source;
  }
}

TEST(Draw, ASeedGivesTheSameInput) {
  const Format format = parse(kVariedFormats[1]);
  Random first(7);
  Random second(7);
  EXPECT_EQ(draw(format, first, {.size = 20}), draw(format, second, {.size = 20}));
}

TEST(Draw, TheLargestGridMeetsAConditionThatChanceNeverWould) {
  const Format format = parse(kVariedFormats[1]);
  Random random(1);
  for (int round = 0; round < 20; ++round) {
    EXPECT_EQ(draw(format, random, {.size = kLargestSize, .full = true}).number("n"), 50);
  }
}

TEST(Draw, ManyCasesUseUpTheirTotal) {
  const Format format = parse(kVariedFormats[4]);
  Random random(1);
  const Input input = draw(format, random, {.size = kLargestSize, .full = true});
  EXPECT_EQ(input.number("t"), 100);
  EXPECT_EQ(input.column("a").size(), 500);
}

TEST(Draw, OneCaseCanTakeAllOfATotal) {
  const Format format = parse(kVariedFormats[4]);
  Random random(1);
  for (int round = 0; round < 30; ++round) {
    EXPECT_EQ(draw(format, random, {.bound = {{format.field("n").id, true}}}).number("n"), 500);
  }
}

TEST(Draw, TheLengthOfAFreeListSpreadsOverItsRangeButTheLargestInputFillsIt) {
  const Format format = parse("n: 2..30\na[1..n]: 1..n distinct like \"[1,2]\"");
  Random random(1);
  std::multiset<std::size_t> lengths;
  for (int round = 0; round < 300; ++round)
    lengths.insert(draw(format, random, {.size = 10, .full = true}).column("a").size());
  for (std::size_t length = 1; length <= 10; ++length) {
    EXPECT_GT(lengths.count(length), 10) << length;
    EXPECT_LT(lengths.count(length), 100) << length;
  }
  EXPECT_EQ(draw(format, random, {.size = kLargestSize, .full = true}).column("a").size(), 30);
}

TEST(Draw, AnImpossibleFormatNamesItsCondition) {
  Random random(1);
  try {
    draw(parse("a: 1..5, b: 1..5\nrequire a + b > 10"), random, {});
    FAIL();
  } catch (const FormatError& error) {
    EXPECT_STREQ(error.what(), "found no input that meets the format: it requires a + b > 10");
  }
}

TEST(Smallest, FewInputsAreAllListedInOrder) {
  const Format format = parse("n: 1..2\na[n]: 0..1");
  std::string all;
  for (const Input& input : smallest_inputs(format, 50)) all += write(format, input) + "|";
  EXPECT_EQ(all, "1\n0\n|1\n1\n|2\n0 0\n|2\n0 1\n|2\n1 0\n|2\n1 1\n|");
}

}  // namespace
}  // namespace upsolve::format
