// Shrinking through a format's source, which adds windows and new draws to the passes.

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "inputs/format/format_source.hpp"

namespace upsolve::inputs {
namespace {

std::string shrunk_by_format(std::string_view rules, std::string_view start,
                             const std::function<bool(const model::Input&)>& fails,
                             bool may_lack_answers = false) {
  const auto source = format_source({.format = format::parse(rules)});
  const model::Trial trial{fails, [] { return false; }, {}, may_lack_answers};
  return source->shrink(source->admit(start, {}).input.value(), trial).text();
}

bool always_fails(const model::Input&) { return true; }

TEST(FormatShrink, ASizeThatSpans64BitsShrinks) {
  constexpr std::string_view kRules = "n: 0..9223372036854775807\na[n % 2]: 1..9";
  const std::string start = "9223372036854775807\n5\n";
  EXPECT_EQ(shrunk_by_format(kRules, start, always_fails), "0\n\n");
  // Where nothing smaller fails, the draws go through every size, and still come to an end.
  EXPECT_EQ(
      shrunk_by_format(kRules, start, [&](const auto& input) { return input.text() == start; }),
      start);
}

TEST(FormatShrink, GoesOnWhereNothingCanBeDrawn) {
  EXPECT_EQ(shrunk_by_format("x: 1..1e9, y: 1..9\nrequire x ^ 2 == 123456789 ^ 2", "123456789 7",
                             always_fails),
            "123456789 1\n");
}

TEST(FormatShrink, FindsAWindowWhereOnlyShortInputsHaveAnswers) {
  std::vector<int> values(200, 1);
  values[137] = 123'456;
  values[138] = 654'321;
  const auto fails = [](const model::Input& input) {
    return input.size().values < 10 && input.text().find("123456 654321") != std::string::npos;
  };
  EXPECT_EQ(shrunk_by_format("n: 1..200\na[n]: 1..1e6",
                             fmt::format("200 {}", fmt::join(values, " ")), fails, true),
            "2\n123456 654321\n");
}

}  // namespace
}  // namespace upsolve::inputs
