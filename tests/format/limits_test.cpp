// Degenerate, unmeetable and costly formats.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "format/generate/draw.hpp"
#include "format/read/read.hpp"
#include "format/read/write.hpp"

namespace upsolve::format {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::string_view kAllPairs =
    "n: 1..1e5\na[n]: 1..1e9\nrequire a[i] != a[j] for i in 0..n - 1 for j in 0..i - 1";

TEST(Degenerate, AGraphWithTooFewVerticesHasNoEdges) {
  for (const std::string rules : {"", "loopless", "connected", "acyclic", "simple", "from 0"}) {
    const Format format = parse("n: 0..1, m: 0..5\ne: graph(n, m) " + rules);
    EXPECT_NO_THROW(read(format, "0 0")) << rules;
    EXPECT_THROW(read(format, "0 1\n1 1"), InputError) << rules;
    Random random(1);
    for (int round = 0; round < 30; ++round)
      EXPECT_TRUE(is_legal(format, draw(format, random, {}))) << rules;
  }
}

TEST(Degenerate, ANegativeNumberOfVerticesIsNeverDrawn) {
  const Format format = parse("n: 0..3\ne: graph(n - 1, 0)");
  Random random(1);
  for (int round = 0; round < 30; ++round) EXPECT_GT(draw(format, random, {}).number("n"), 0);
}

TEST(Degenerate, ASimpleGraphMayHaveAnyNumberOfVertices) {
  EXPECT_NO_THROW(
      read(parse("n: 1..1e18, m: 0..5\ne: graph(n, m) simple"), "1000000000000 1\n1 2"));
}

TEST(Degenerate, AnEmptyListTakesNoPartInAMinimum) {
  const Format format = parse("n: 0..1\na[n]: 1..5\nx: 1..min(a, 1e12)");
  EXPECT_EQ(read(format, "0 1000000000000").number("x"), 1'000'000'000'000);
}

TEST(Limits, NestedRepeatsThatNothingMeetsAreRefusedByTheirCondition) {
  const Format format =
      parse("repeat 2 { repeat 2 { repeat 2 { repeat 2 {\na: 1..9\nrequire a < 0\n} } } }");
  Random random(1);
  Tally tally;
  EXPECT_THAT([&] { draw(format, random, {}, &tally); },
              ThrowsMessage<FormatError>(HasSubstr("it requires a < 0")));
  EXPECT_GT(tally.rejected["it requires a < 0"], 0);
}

TEST(Limits, AnInputWhoseConditionTakesTooLongIsNotCalledIllegal) {
  const Format format = parse("n: 1..1e18\nrequire i != 0 for i in 1..n");
  EXPECT_THAT([&] { read(format, "1000000000000"); },
              ThrowsMessage<Undecided>(HasSubstr("i != 0 for i in 1..n takes too long")));
}

TEST(Limits, ALongLoopThatEndsEarlyIsNotTooCostly) {
  EXPECT_NO_THROW(read(parse("n: 1..1e18\nrequire i == 5 for some i in 1..n"), "1000000000000"));
}

TEST(Limits, ACostlySizeCountsAsRejectedAndASmallerOneIsDrawn) {
  const Format format = parse(kAllPairs);
  Random random(1);
  Tally tally;
  EXPECT_LT(draw(format, random, {.size = 100'000, .full = true}, &tally).number("n"), 100'000);
  EXPECT_THAT(tally.rejected, testing::Contains(testing::Key(HasSubstr("takes too long"))));
}

TEST(RepairMode, ConditionsOnTheSameValuesAreMetTogether) {
  const Format format = parse(
      "n: 5..10, m: 5..10\ng[n]: text(m, \"#.BR\")\n"
      "require count(g, \"R\") == 1 and count(g, \"B\") == 1\n"
      "require g[0][j] == \"#\" and g[n - 1][j] == \"#\" for j in 0..m - 1\n"
      "require g[i][0] == \"#\" and g[i][m - 1] == \"#\" for i in 0..n - 1");
  Random random(1);
  Tally tally;
  for (int round = 0; round < 40; ++round)
    EXPECT_TRUE(is_legal(format, draw(format, random, {.size = 10}, &tally)));
  EXPECT_LT(tally.draws, 80);
}

TEST(RepairMode, ARejectionNamesTheConditionThatRepairBroke) {
  const Format format = parse("a: 1..9\nrequire a < 5\nb: 1..1\nrequire a > 4 * b");
  Random random(1);
  EXPECT_THAT([&] { draw(format, random, {}); },
              ThrowsMessage<FormatError>(HasSubstr("it requires a < 5")));
}

}  // namespace
}  // namespace upsolve::format
