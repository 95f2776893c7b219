#include "check/compare.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace upsolve::check {

std::optional<std::size_t> first_difference(std::string_view expected, std::string_view actual) {
  const auto wanted = words(expected);
  const auto printed = words(actual);
  if (wanted == printed) return std::nullopt;
  return std::ranges::mismatch(wanted, printed).in1 - wanted.begin();
}

Sides sides_with_answer(std::string_view expected, std::string_view actual) {
  const auto wanted = words(expected);
  const auto printed = words(actual);
  if (printed.size() < wanted.size()) return {false, false};
  return {std::equal(wanted.begin(), wanted.end(), printed.begin()),
          std::equal(wanted.rbegin(), wanted.rend(), printed.rbegin())};
}

std::optional<Span> answer_within(std::string_view expected, std::string_view actual) {
  const Sides sides = sides_with_answer(expected, actual);
  if (!sides.any()) return std::nullopt;
  const std::size_t count = words(expected).size();
  if (count == 0) return Span{};
  const auto printed = words(actual);
  const std::size_t first = sides.back ? printed.size() - count : 0;
  return Span{static_cast<std::size_t>(printed[first].begin() - actual.begin()),
              static_cast<std::size_t>(printed[first + count - 1].end() - actual.begin())};
}

}  // namespace upsolve::check
