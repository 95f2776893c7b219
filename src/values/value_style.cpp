#include "values/value_style.hpp"

#include <bit>

namespace upsolve::values {

Distribution any_distribution(Random& random) {
  using enum Distribution;
  return random.pick({uniform, uniform, uniform, small, small, small, small, top, bottom, ends,
                      window, few, few, sparse, sparse, scales, round, borrowed, borrowed});
}

Arrangement any_arrangement(Random& random) {
  return random.chance(60) ? Arrangement::none : static_cast<Arrangement>(random.between(1, 7));
}

Repetition::Repetition(Arrangement arrangement, std::size_t length, Random& random)
    : arrangement_(arrangement),
      length_(length),
      period_(random.between<std::size_t>(2, 2 + length / 4 % 6)) {}

std::size_t Repetition::original_of(std::size_t at, Random& random) const {
  switch (arrangement_) {
    case Arrangement::runs: return at > 0 && random.below(period_ + 1) > 0 ? at - 1 : at;
    case Arrangement::periodic: return at % period_;
    case Arrangement::mirrored: return at < length_ ? std::min(at, length_ - 1 - at) : at;
    default: return at;
  }
}

ValueStyle::ValueStyle(Random& random, Distribution distribution, std::int64_t size)
    : random_(&random),
      distribution_(distribution),
      arrangement_(any_arrangement(random)),
      size_(std::clamp<std::int64_t>(size, 0, 1000)),
      width_(random.pick<std::int64_t>({1, 2, 3, 5, 9, 20, 100, size_, 2 * size_})),
      variety_(random.between(1, 4)),
      sprinkled_per_thousand_(random.pick({5, 20, 50, 100, 150, 200, 300, 400})) {}

std::int64_t ValueStyle::draw(Interval bounds, const Lender& earlier) {
  const Wide wanted = value(distribution_, bounds, earlier);
  return bounds.contains(wanted) ? saturated(wanted) : bounds.any(*random_);
}

std::vector<std::int64_t> ValueStyle::draw_list(std::int64_t length, Interval bounds,
                                                const Lender& earlier) {
  std::vector<std::int64_t> list(length);
  for (std::int64_t& next : list) next = draw(bounds, earlier);
  if (length > 1) arrange(list, arrangement_, *random_);
  return list;
}

/// The value may lie outside the bounds.
Wide ValueStyle::value(Distribution distribution, Interval bounds, const Lender& earlier) {
  const auto either_sign = [&](Wide size) {
    return bounds.low < 0 && random_->chance(50) ? -size : size;
  };
  switch (distribution) {
    case Distribution::lowest: return bounds.low;
    case Distribution::highest: return bounds.high;
    case Distribution::few: return favourite(random_->below(variety_), bounds);
    case Distribution::ends: {
      const int inward = random_->chance(10) ? 1 : 0;
      return random_->chance(50) ? Wide{bounds.low} + inward : Wide{bounds.high} - inward;
    }
    case Distribution::sparse:
      if (random_->between(0, 999) >= sprinkled_per_thousand_) return favourite(0, bounds);
      return variety_ > 2 ? bounds.any(*random_) : favourite(1, bounds);
    case Distribution::scales: {
      const Wide limit = Wide{1} << any_exponent(bounds);
      return either_sign(random_->between(saturated(limit / 2), saturated(limit)));
    }
    case Distribution::round: {
      const int exponent = any_exponent(bounds);
      const Wide power = random_->chance(70) ? Wide{1} << exponent : capped_power(10, exponent / 3);
      return either_sign(power + random_->between(-1, 1));
    }
    case Distribution::borrowed:
      if (const std::optional<std::int64_t> lent = earlier ? earlier() : std::nullopt)
        return Wide{*lent} + (variety_ > 2 ? random_->between(-1, 1) : 0);
      return value(Distribution::small, bounds, nullptr);
    default: return range(distribution, bounds, 1).any(*random_);
  }
}

Interval ValueStyle::range(Distribution distribution, Interval bounds, Wide fewest) {
  const auto near = [&](std::int64_t centre, Wide distance) {
    return bounds.around(bounds.nearest(centre), std::max(distance, fewest - 1));
  };
  switch (distribution) {
    case Distribution::simplest: return near(0, 0);
    case Distribution::lowest: return near(bounds.low, 0);
    case Distribution::highest: return near(bounds.high, 0);
    case Distribution::tiny:
      return near(0, std::clamp<std::int64_t>(width_, 1, std::min<std::int64_t>(size_, 30) + 2));
    case Distribution::small: return near(0, width_);
    case Distribution::top: return near(bounds.high, width_);
    case Distribution::bottom: return near(bounds.low, width_);
    case Distribution::window: return near(favourite(1, bounds), width_);
    case Distribution::one_scale:
      if (!scale_) scale_ = any_exponent(bounds);
      return near(0, Wide{1} << *scale_);
    default: return bounds;
  }
}

/// An exponent whose power of 2 is at most just past the bounds.
int ValueStyle::any_exponent(Interval bounds) {
  const Wide largest = std::max(magnitude(bounds.low), magnitude(bounds.high));
  return random_->between<int>(0, std::bit_width(static_cast<std::uint64_t>(largest)));
}

std::int64_t ValueStyle::favourite(std::size_t which, Interval bounds) {
  using enum Distribution;
  while (favourites_.size() <= which) {
    const Distribution source = favourites_.empty()
                                    ? random_->pick({lowest, lowest, highest, small, uniform})
                                    : random_->pick({highest, small, uniform, uniform});
    favourites_.push_back(bounds.nearest(value(source, bounds, nullptr)));
  }
  return favourites_[which];
}

}  // namespace upsolve::values
