#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>

#include "drawer/values/pattern.hpp"

namespace upsolve::drawer {

/// The largest scaled real that fits an integer with room to spare.
constexpr double kLargestReal = 1e15;

struct RealBounds {
  double low = 0;
  double high = 0;
  int fewest_decimals = 0;
  int most_decimals = 0;

  /// How many decimals to draw, given the most that examples had.
  int decimals(int seen) const {
    int count = std::min(seen, most_decimals);
    while (count > 0 && std::max(-low, high) * std::pow(10, count) > kLargestReal) --count;
    return std::clamp(count, std::min(fewest_decimals, 15), 15);
  }
};

/// A real as a whole number of its last decimal place.
inline std::int64_t scaled(double value, int decimals) {
  return std::llround(std::clamp(value * std::pow(10, decimals), -kLargestReal, kLargestReal));
}

/// Where a word ends.
enum class Extent { token, line, letter };

/// What `inf` reads from: a given text, or values that are drawn as they are asked for. Both put
/// each value into the record as a choice. A call that cannot be met ends the attempt.
class Stream {
 public:
  virtual ~Stream() = default;

  virtual std::int64_t integer(int field, std::int64_t low, std::int64_t high) = 0;
  virtual double real(int field, const RealBounds& bounds) = 0;
  virtual std::string word(int field, const Pattern& pattern, Extent extent) = 0;
  virtual void separator(char expected) = 0;
  virtual bool skips_line_end() = 0;
  virtual bool is_at_end(bool after_blanks) = 0;
  virtual void end() = 0;
  virtual void check_failed(const std::string& message) = 0;
  /// A list of this many values begins, or with 0 a test case.
  virtual void expect(std::int64_t /*count*/) {}
};

}  // namespace upsolve::drawer
