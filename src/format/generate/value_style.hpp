#pragma once

#include <cstdint>
#include <vector>

#include "format/model/input.hpp"
#include "support/random.hpp"

namespace upsolve::format {

/// Which values of its range a field takes.
enum class Distribution {
  uniform,
  small,     ///< Near 0.
  top,       ///< Near the upper bound.
  bottom,    ///< Near the lower bound.
  ends,      ///< The two bounds, now and then a neighbour.
  window,    ///< Near one random value.
  few,       ///< One to four distinct values.
  sparse,    ///< One value, sprinkled with others.
  scales,    ///< Any number of digits is as likely as another.
  round,     ///< Around powers of 2 and of 10, where types and buffers end.
  borrowed,  ///< Equal or next to an earlier value of the input.
  lowest,
  highest,
};

/// One style of values, which a field keeps through an input. Uniform values alone would hardly
/// ever tie, repeat or touch a bound, and that is where programs go wrong.
class ValueStyle {
 public:
  /// `size` is the length of the input's lists.
  ValueStyle(Random& random, Distribution distribution, std::int64_t size);
  static Distribution any_distribution(Random& random);

  std::vector<std::int64_t> draw_values(std::int64_t length, Interval bounds, const Input& earlier);

 private:
  enum class Order { none, rising, falling, runs, periodic, mirrored, peak, valley };

  Wide value(Distribution distribution, Interval bounds, const Input& earlier);
  Wide near(Wide centre, Interval bounds);
  std::int64_t favourite(std::size_t which, Interval bounds, const Input& earlier);
  void arrange(std::vector<std::int64_t>& values);

  Random* random_;
  Distribution distribution_;
  Order order_;
  std::int64_t width_;
  std::size_t variety_;
  int sprinkled_per_thousand_;
  std::vector<std::int64_t> favourites_;
};

}  // namespace upsolve::format
