#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "support/random.hpp"

namespace upsolve::check {

/// The values at which faults gather: the constants of programs, powers, factorials, primes and
/// their products, and the neighbours of all those.
class SpecialValues {
 public:
  /// Takes the integers of a source, also those that are written as 1e9, 10**9 or 1 << 30.
  void add_constants_of(std::string_view source);

  /// One that is seldom above `most`, which is at least 1.
  std::int64_t draw(std::int64_t most, Random& random) const;

 private:
  std::vector<std::int64_t> constants_;
};

}  // namespace upsolve::check
