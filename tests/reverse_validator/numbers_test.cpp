// The stand-in reads and writes numbers as testlib 0.9.45 does.
#include "reverse_validator/validators.hpp"

namespace upsolve::inputs {
namespace {

using testing::Each;
using testing::IsSupersetOf;
using testing::MatchesRegex;
using testing::UnorderedElementsAre;

void expect_legal(const model::InputSource& source, bool is_legal,
                  const std::vector<std::string>& lines) {
  for (const std::string& line : lines)
    EXPECT_EQ(source.admit(line + "\n", {}).input.has_value(), is_legal) << line;
}

TEST(TestlibNumbers, AStrictRealHasOneSpelling) {
  const auto source = source_of(R"(inf.readStrictDouble(-9, 9, 0, 2, "x"); inf.readEoln();)");
  expect_legal(*source, true, {"0", "0.0", "-0.01", "9.00", "-3"});
  expect_legal(
      *source, false,
      {"-0", "-0.0", "+1", ".5", "-.5", "1.", "01.5", "1e0", "1.234", "1.2.3", "9.01", "-"});
}

TEST(TestlibNumbers, AnyOtherRealHasMany) {
  const auto source = source_of(R"(inf.readDouble(-9, 9, "x"); inf.readEoln();)");
  expect_legal(*source, true,
               {"-0.0", "+1", ".5", "1.", "01.5", "25E-1", "0." + std::string(200, '3')});
  expect_legal(*source, false, {"1e1", "nan", "0x1", "1-2", "1.2.3", ".", "e1"});
}

TEST(TestlibNumbers, ManyDecimalsDoNotNarrowTheRange) {
  const auto source = source_of(R"(inf.readStrictDouble(1e7, 1e9, 18, 18, "x"); inf.readEoln();)");
  const std::vector<std::string> texts = streamed(*source, 50);
  EXPECT_THAT(texts, Each(MatchesRegex("[0-9]{8,10}\\.[0-9]{18}\n")));
  EXPECT_THAT(texts, testing::Contains("1000000000.000000000000000000\n"));
}

TEST(TestlibNumbers, AnUnsignedBoundIsReadAndReached) {
  const auto source =
      source_of(R"(inf.readLong(1ULL, 10000000000000000000ULL, "n"); inf.readEoln();)");
  expect_legal(*source, true, {"5", "5000000000000000000", "10000000000000000000"});
  expect_legal(*source, false, {"0", "-5", "10000000000000000001", "18446744073709551621"});
  const std::vector<std::string> texts = streamed(*source, 100);
  EXPECT_THAT(texts, IsSupersetOf({"1\n", "10000000000000000000\n"}));
  EXPECT_THAT(texts, Each(MatchesRegex("([1-9][0-9]{0,18}|10{19})\n")));
}

TEST(TestlibNumbers, AFewValuesAroundTheLargestLongAreAllDrawn) {
  const auto source =
      source_of(R"(inf.readUnsignedLongs(1, (1ULL << 63) - 2, 1ULL << 63, "a"); inf.readEoln();)");
  EXPECT_THAT(streamed(*source, 100),
              UnorderedElementsAre("9223372036854775806\n", "9223372036854775807\n",
                                   "9223372036854775808\n"));
}

TEST(TestlibNumbers, EachTypeEndsWhereItShould) {
  const auto source = source_of(R"(
    inf.readInt(); inf.readSpace(); inf.readLong(); inf.readSpace();
    inf.readUnsignedLong(); inf.readEoln();
    ensure(vtos(1.5) == "1.5");
    quitf(_ok, "legal");)");
  expect_legal(*source, true,
               {"-2147483648 -9223372036854775808 0",
                "2147483647 9223372036854775807 18446744073709551615"});
  expect_legal(*source, false,
               {"2147483648 0 0", "0 9223372036854775808 0", "0 -9223372036854775809 0", "0 0 -1",
                "0 0 18446744073709551616"});
}

}  // namespace
}  // namespace upsolve::inputs
