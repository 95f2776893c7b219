#pragma once

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdint>
#include <string>

#include "reverse_validator/choose/numbers.hpp"
#include "reverse_validator/choose/pattern.hpp"

namespace upsolve::reverse_validator {

/// The largest scaled real that fits an integer with room to spare.
constexpr double kLargestReal = 1e15;

/// The bounds of a signed or an unsigned integer. A choice holds only 64 signed bits, so a range
/// that ends above them is folded: its lowest and highest values are kept, and some between are
/// left out.
struct IntegerBounds {
  static constexpr std::int64_t kFold = std::int64_t{1} << 62;

  Wide low = 0;
  Wide high = 0;

  Wide excess() const { return std::max<Wide>(high - INT64_MAX, 0); }
  std::int64_t folded(Wide value) const {
    return value <= kFold ? value : std::clamp<Wide>(value - excess(), kFold, INT64_MAX);
  }
  Wide unfolded(std::int64_t value) const {
    return std::max(low, value <= kFold ? value : value + excess());
  }
};

inline std::string digits_of(Wide value) {
  return value < 0 ? std::to_string(static_cast<std::int64_t>(value))
                   : std::to_string(static_cast<std::uint64_t>(value));
}

struct RealBounds {
  double low = 0;
  double high = 0;
  int fewest_decimals = 0;
  int most_decimals = INT_MAX;
  bool is_strict = false;  ///< If false, "+1", ".5", "07" and "1e3" are reals too.

  /// How many decimals to draw, given the most that examples had. Zeros make up any that are
  /// missing.
  int decimals(int seen) const {
    int count = std::min({std::max(seen, fewest_decimals), most_decimals, 15});
    while (count > 0 && std::max(-low, high) * std::pow(10, count) > kLargestReal) --count;
    return count;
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

  virtual Wide integer(int field, IntegerBounds bounds) = 0;
  virtual double real(int field, const RealBounds& bounds) = 0;
  virtual std::string word(int field, const Pattern& pattern, Extent extent) = 0;
  virtual void separator(char expected) = 0;
  virtual bool skips_line_end() = 0;
  virtual bool is_at_end(bool after_blanks) = 0;
  virtual void end() = 0;
  virtual void check_failed(const std::string& message) = 0;
  /// Announces a list of this many values. A count of 0 announces a test case.
  virtual void expect(std::int64_t /*count*/) {}
};

}  // namespace upsolve::reverse_validator
