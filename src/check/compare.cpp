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

}  // namespace upsolve::check
