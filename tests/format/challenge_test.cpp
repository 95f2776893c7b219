// Cases of the public shrinking challenge, github.com/jlink/shrinking-challenge, with the minima
// that it lists. The passes must reach them without the new draws that a check adds.

#include <set>

#include "format/minimum.hpp"

namespace upsolve::format {
namespace {

constexpr std::string_view kAnyList = "n: 0..100\na[n]: -2147483648..2147483647";

void expect_challenge(std::string_view source, const Fails& fails, const std::string& minimum) {
  expect_minimum(source, fails, minimum, {.seeds = 100, .size = 100});
}

/// The first number is at least 10, and the two differ by an amount within `gaps`.
void expect_difference(Interval gaps, const std::string& minimum) {
  const auto fails = [&](const Input& input) {
    const std::int64_t gap = std::abs(input.number("a") - input.number("b"));
    return input.number("a") >= 10 && gaps.low <= gap && gap <= gaps.high;
  };
  expect_challenge("a: 1..2147483647, b: 1..2147483647", fails, minimum);
}

TEST(Challenge, Reverse) {
  const auto changes_when_reversed = [](const Input& input) {
    const auto list = input.values("a");
    return !std::equal(list.begin(), list.end(), list.rbegin());
  };
  expect_challenge(kAnyList, changes_when_reversed, "2\n0 1\n");
}

TEST(Challenge, LengthList) {
  const auto reaches_900 = [](const Input& input) {
    return std::ranges::max(input.values("a")) >= 900;
  };
  expect_challenge("n: 1..100\na[n]: 0..1000", reaches_900, "1\n900\n");
}

TEST(Challenge, Distinct) {
  const auto has_three_values = [](const Input& input) {
    const auto list = input.values("a");
    return std::set(list.begin(), list.end()).size() >= 3;
  };
  expect_challenge(kAnyList, has_three_values, "3\n0 1 -1\n");
}

TEST(Challenge, Deletion) {
  const auto survives_one_removal = [](const Input& input) {
    return std::ranges::count(input.values("a"), input.number("x")) >= 2;
  };
  expect_challenge(std::string(kAnyList) + "\nx: -2147483648..2147483647", survives_one_removal,
                   "2\n0 0\n0\n");
}

TEST(Challenge, Coupling) {
  const auto two_point_at_each_other = [](const Input& input) {
    const auto list = input.values("a");
    for (int at = 0; at < std::ssize(list); ++at) {
      if (list[at] != at && list[list[at]] == at) return true;
    }
    return false;
  };
  expect_challenge("n: 1..100\na[n]: 0..min(n - 1, 10)", two_point_at_each_other, "2\n1 0\n");
}

TEST(Challenge, DifferenceOfZero) { expect_difference({0, 0}, "10 10\n"); }
TEST(Challenge, DifferenceThatIsSmall) { expect_difference({1, 4}, "10 6\n"); }
TEST(Challenge, DifferenceOfOne) { expect_difference({1, 1}, "10 9\n"); }

}  // namespace
}  // namespace upsolve::format
