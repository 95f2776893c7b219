// Uniform values alone would hardly ever tie, repeat or touch a bound, and that is where programs
// go wrong. So each field keeps one style through an input: a distribution says which values it
// takes, and an arrangement how they follow one another. A word is a list of places in its
// alphabet, so it has the same styles. Formats, reverse validators and edits of a text all draw
// their values here.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "values/interval.hpp"

namespace upsolve::values {

enum class Distribution : std::uint8_t {
  uniform,
  tiny,       ///< Near 0, with about as many different values as a small input has items.
  small,      ///< Near 0.
  top,        ///< Near the upper bound.
  bottom,     ///< Near the lower bound.
  ends,       ///< The two bounds, now and then a neighbour.
  window,     ///< Near one random value.
  few,        ///< One to four distinct values.
  sparse,     ///< One value, sprinkled with others.
  scales,     ///< Any number of digits is as likely as another.
  one_scale,  ///< Below one random power of 2.
  round,      ///< Around powers of 2 and of 10, where types and buffers end.
  borrowed,   ///< Equal or next to an earlier value of the input.
  simplest,   ///< The value nearest to 0.
  lowest,
  highest,
};

enum class Arrangement : std::uint8_t {
  none,
  rising,
  falling,
  runs,
  periodic,
  mirrored,
  peak,
  valley
};

Distribution any_distribution(Random& random);
Arrangement any_arrangement(Random& random);

/// Which earlier item each item of a list repeats, under runs, periodic and mirrored. It needs no
/// later item, so it also serves a list that is made one value at a time.
class Repetition {
 public:
  Repetition(Arrangement arrangement, std::size_t length, Random& random);

  /// The position of the item to repeat, or `at` itself where the item is new.
  std::size_t original_of(std::size_t at, Random& random) const;

 private:
  Arrangement arrangement_;
  std::size_t length_;
  std::size_t period_;
};

template <class Item, class Less = std::less<>>
void arrange(std::vector<Item>& items, Arrangement arrangement, Random& random, Less less = {}) {
  using enum Arrangement;
  auto summit = items.begin() + random.below(items.size() + 1);
  if (arrangement == rising) summit = items.end();
  if (arrangement == falling) summit = items.begin();
  const Repetition repetition(arrangement, items.size(), random);
  if (arrangement == runs || arrangement == periodic || arrangement == mirrored) {
    for (std::size_t at = 1; at < items.size(); ++at)
      items[at] = items[repetition.original_of(at, random)];
  } else if (arrangement != none) {
    std::sort(items.begin(), summit, less);
    std::sort(items.rbegin(), std::reverse_iterator(summit), less);
    if (arrangement == valley) std::rotate(items.begin(), summit, items.end());
  }
}

/// Gives a random earlier value of the input, if there is any.
using Lender = std::function<std::optional<std::int64_t>()>;

/// The style of one field. It draws from `random`, which must outlive it. All bounds that it is
/// given must hold a value, and may differ from call to call.
class ValueStyle {
 public:
  /// `size` is the length of the input's lists. The arrangement is chosen at random.
  ValueStyle(Random& random, Distribution distribution, std::int64_t size);

  std::int64_t draw(Interval bounds, const Lender& earlier = nullptr);
  std::vector<std::int64_t> draw_list(std::int64_t length, Interval bounds,
                                      const Lender& earlier = nullptr);
  /// The part of the bounds that the distribution keeps to, widened to hold `fewest` values.
  Interval range(Interval bounds, Wide fewest) { return range(distribution_, bounds, fewest); }

 private:
  Wide value(Distribution distribution, Interval bounds, const Lender& earlier);
  Interval range(Distribution distribution, Interval bounds, Wide fewest);
  int any_exponent(Interval bounds);
  std::int64_t favourite(std::size_t which, Interval bounds);

  Random* random_;
  Distribution distribution_;
  Arrangement arrangement_;
  std::int64_t size_;
  std::int64_t width_;  ///< How far from its centre a value may be and still count as near.
  std::size_t variety_;
  int sprinkled_per_thousand_;
  std::optional<int> scale_;
  std::vector<std::int64_t> favourites_;  ///< The values that few, sparse and window return to.
};

}  // namespace upsolve::values
