#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "reverse_validator/values/style.hpp"

namespace upsolve::reverse_validator {

__extension__ using Wide = __int128;

struct Range {
  std::int64_t low = 0;
  std::int64_t high = 0;

  std::int64_t clamp(Wide value) const { return std::clamp<Wide>(value, low, high); }
  std::int64_t simplest() const { return clamp(0); }
  Wide width() const { return Wide{high} - low + 1; }
  /// The part within `distance` of a value.
  Range around(Wide value, Wide distance) const {
    return {clamp(value - distance), clamp(value + distance)};
  }
  std::int64_t any(Random& random) const { return random.between(low, high); }
};

/// The part of a loose field's range that examples vouch for. Any other field keeps its range.
Range trusted_range(const Field& field, Range range);

/// Draws the numbers of one attempt, each field in its style and from a seed of its own.
class NumberDrawer {
 public:
  NumberDrawer(const Recipe& recipe, std::int64_t size) : recipe_(recipe), size_(size) {}

  /// Needs a range that is not empty.
  std::int64_t draw(int field, Range range);
  /// Tells it which value was written, which may be another.
  void note(int field, std::int64_t value);
  std::optional<std::int64_t> latest(int field) const;

  void start_list(std::int64_t count);
  void end_line() { other_end_.reset(); }

 private:
  /// A field's values since the last count, list or test case began.
  struct Series {
    std::int64_t index = 0;
    std::int64_t previous = 0;
    std::unordered_map<std::int64_t, std::int64_t> swaps;  ///< Of a shuffle that is made lazily.
    std::vector<std::int64_t> vertices;                    ///< Those in the tree so far.
    std::unordered_set<std::uint64_t> pairs;
  };
  struct State {
    Random random;
    Series series;
    std::optional<std::int64_t> latest;
  };

  State& state_of(int field);
  Range window(const Style& style, Range range, Wide fewest) const;
  std::int64_t spread_value(const Style& style, Range range, Random& random) const;
  std::int64_t ordered_value(const Style& style, Range range, State& state);
  std::int64_t monotone_value(const Style& style, Range range, State& state) const;
  std::int64_t first_end(const Style& style, Range range, State& state);
  static std::int64_t unused_value(std::int64_t position, Range range, State& state);

  const Recipe& recipe_;
  std::int64_t size_;
  std::map<int, State> states_;
  std::int64_t expected_ = 1;              ///< A guess at how long the series are.
  std::array<std::int64_t, 3> recent_{};   ///< The latest first.
  std::optional<std::int64_t> other_end_;  ///< Of an edge whose first end has been drawn.
};

}  // namespace upsolve::reverse_validator
