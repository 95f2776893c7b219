#include "format/shrink/shrink.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <numeric>

#include "format/formats.hpp"
#include "format/generate/draw.hpp"
#include "format/read/read.hpp"
#include "format/read/write.hpp"

namespace upsolve::format {
namespace {

std::string shrunk(std::string_view source, std::string_view text,
                   const std::function<bool(const Input&)>& fails) {
  const Format format = parse(source);
  return write(format, shrink(format, read(format, text), {fails}));
}

TEST(Shrink, OffersOnlyLegalInputsAndEndsOnAFailingOne) {
  const auto property = [](std::uint64_t seed) {
    Random random(seed);
    const Format format = parse(random.pick(kVariedFormats));
    const Input start = draw(format, random, {.size = 12});
    const auto fails = [&](const Input& input) { return input == start || input.hash() % 5 == 0; };
    int runs = 0;
    const auto checked = [&](const Input& input) {
      ++runs;
      RC_ASSERT(is_legal(format, input));
      return fails(input);
    };
    const Input end = shrink(format, start, {checked, [&] { return runs >= 300; }});
    RC_ASSERT(fails(end));
    RC_ASSERT(weigh(format, end) <= weigh(format, start));
  };
  const rc::detail::TestParams seeded{.seed = 1, .maxSuccess = 200};
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, seeded);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << result;
}

TEST(Shrink, ARowGoesWithAColumn) {
  const auto touching = [](const Input& input) {
    const auto cells = input.values("g");
    return std::ranges::count(cells, 7) >= 1 && std::ranges::count(cells, 8) >= 1;
  };
  EXPECT_EQ(shrunk("n: 1..9\ng[n][n]: 0..9", "4 1 1 1 7 1 1 1 1 1 1 1 1 8 1 1 1", touching),
            "2\n0 0\n7 8\n");
}

TEST(Shrink, AnOverflowIsPackedIntoFewerLargerValues) {
  const auto overflows = [](const Input& input) {
    const auto values = input.values("a");
    return std::accumulate(values.begin(), values.end(), 0) > 255;
  };
  EXPECT_EQ(shrunk("n: 1..50\na[n]: 0..100", "8 40 40 40 40 40 40 40 40", overflows),
            "3\n56 100 100\n");
}

TEST(Shrink, IndicesFollowWhatTheyPointAt) {
  const auto points_at_nine = [](const Input& input) {
    return input.values("a")[input.number("i") - 1] == 987;
  };
  EXPECT_EQ(shrunk("n: 1..50, i: 1..n\na[n]: 0..1000", "6 4 1 2 3 987 5 6", points_at_nine),
            "1 1\n987\n");
}

TEST(Shrink, EqualValuesFallTogether) {
  const auto twins = [](const Input& input) {
    return input.number("a") == input.number("b") && input.number("a") >= 10;
  };
  EXPECT_EQ(shrunk("a: 1..1e9, b: 1..1e9", "70001 70001", twins), "10 10\n");
}

}  // namespace
}  // namespace upsolve::format
