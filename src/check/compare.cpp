#include "check/compare.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "support/text.hpp"

namespace upsolve::check {

namespace {

std::optional<double> real_number(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  double value = 0;
  const auto [end, fault] = std::from_chars(word.begin(), word.end(), value);
  if (fault != std::errc() || end != word.end() || !std::isfinite(value)) return std::nullopt;
  return value;
}

auto same_within(std::optional<double> tolerance) {
  return [tolerance](std::string_view wanted, std::string_view printed) {
    if (wanted == printed || !tolerance) return wanted == printed;
    const std::optional<double> right = real_number(wanted);
    const std::optional<double> given = real_number(printed);
    if (!right || !given) return false;
    // A difference of exactly the tolerance must pass, though neither is exact in binary.
    return std::abs(*right - *given) <= (*tolerance + 1e-15) * std::max(1.0, std::abs(*right));
  };
}

}  // namespace

std::optional<std::size_t> first_difference(std::string_view expected, std::string_view actual,
                                            std::optional<double> tolerance) {
  const auto wanted = words(expected);
  const auto printed = words(actual);
  const auto [left, right] = std::ranges::mismatch(wanted, printed, same_within(tolerance));
  if (left == wanted.end() && right == printed.end()) return std::nullopt;
  return left - wanted.begin();
}

Sides sides_with_answer(std::string_view expected, std::string_view actual,
                        std::optional<double> tolerance) {
  const auto wanted = words(expected);
  const auto printed = words(actual);
  if (printed.size() < wanted.size()) return {false, false};
  return {std::equal(wanted.begin(), wanted.end(), printed.begin(), same_within(tolerance)),
          std::equal(wanted.rbegin(), wanted.rend(), printed.rbegin(), same_within(tolerance))};
}

std::optional<Span> answer_within(std::string_view expected, std::string_view actual,
                                  std::optional<double> tolerance) {
  const Sides sides = sides_with_answer(expected, actual, tolerance);
  if (!sides.any()) return std::nullopt;
  const std::size_t count = words(expected).size();
  if (count == 0) return Span{};
  const auto printed = words(actual);
  const std::size_t first = sides.back ? printed.size() - count : 0;
  return Span{static_cast<std::size_t>(printed[first].begin() - actual.begin()),
              static_cast<std::size_t>(printed[first + count - 1].end() - actual.begin())};
}

}  // namespace upsolve::check
