#include "values/special_values.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "values/interval.hpp"

namespace upsolve::values {
namespace {

constexpr std::int64_t kLargestValue = INT64_MAX - 1;
/// Testing a larger number for a prime by division would take too long.
constexpr std::int64_t kLargestPrime = 4'000'000'000;

/// The product, or 0 where that does not fit.
std::int64_t product(std::int64_t left, std::int64_t right) {
  std::int64_t result = 0;
  return __builtin_mul_overflow(left, right, &result) ? 0 : result;
}

/// A number that is near `most` half of the time. Otherwise each smaller scale is equally likely.
std::int64_t any_up_to(std::int64_t most, Random& random) {
  const int bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(most)));
  const std::int64_t top =
      std::max<std::int64_t>(random.chance(50) ? most : most >> random.between(0, bits), 1);
  return random.between(top / 2 + 1, top);
}

std::int64_t root(std::int64_t value, int degree) {
  return std::max<std::int64_t>(
      static_cast<std::int64_t>(std::pow(static_cast<long double>(value), 1.0L / degree)), 1);
}

std::int64_t prime_up_to(std::int64_t most, Random& random) {
  for (std::int64_t value = any_up_to(std::min(most, kLargestPrime), random); value > 2; --value) {
    std::int64_t divisor = 2;
    while (divisor * divisor <= value && value % divisor != 0) ++divisor;
    if (divisor * divisor > value) return value;
  }
  return 2;
}

/// The last term of a rising sequence that is at most `most`.
std::int64_t last_term(std::int64_t most, const auto& next) {
  std::int64_t term = 1;
  for (std::int64_t index = 2;; ++index) {
    const std::int64_t later = next(term, index);
    if (later <= term || later > most) return term;
    term = later;
  }
}

}  // namespace

std::int64_t special_value(std::int64_t most, std::span<const std::int64_t> constants,
                           Random& random) {
  most = std::min(most, kLargestValue);
  const int kind = random.between(constants.empty() ? 35 : 0, 99);
  std::int64_t value = 0;
  if (kind < 35) {
    value = random.pick(constants);
    if (value > most + 1) value = random.pick(constants);
    if (random.chance(15))
      value = product(value, any_up_to(std::max<std::int64_t>(most / value, 1), random));
  } else if (kind < 60) {
    const int degree = random.pick({2, 2, 2, 3, 3, 4, 5});
    const auto base = random.chance(30) ? prime_up_to : any_up_to;
    value = saturated(capped_power(base(root(most, degree), random), degree));
  } else if (kind < 72) {
    const std::int64_t base = random.pick({2, 2, 2, 10, 10, 3, 5, 7});
    value = last_term(any_up_to(most, random),
                      [&](std::int64_t term, std::int64_t) { return product(term, base); });
  } else if (kind < 78) {
    value = last_term(any_up_to(most, random), product);
  } else if (kind < 86) {
    value = prime_up_to(most, random);
  } else {
    const int degree = random.pick({1, 2, 2, 3});
    value = saturated(capped_power(prime_up_to(root(most, std::max(degree, 2)), random), degree));
    if (value > 0 && most / value >= 2 && random.chance(70))
      value = product(value, prime_up_to(most / value, random));
  }
  return std::min(value, kLargestValue) + random.pick({0, 0, 0, -1, -1, 1});
}

}  // namespace upsolve::values
