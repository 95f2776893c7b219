#include "format/generate/value_style.hpp"

#include <algorithm>
#include <bit>
#include <ranges>

#include "format/model/static_bounds.hpp"

namespace upsolve::format {

ValueStyle::ValueStyle(Random& random, Distribution distribution, std::int64_t size)
    : random_(&random),
      distribution_(distribution),
      order_(random.chance(60) ? Order::none : static_cast<Order>(random.between(1, 7))),
      width_(random.pick<std::int64_t>({1, 2, 3, 5, 9, 20, 100, size, 2 * size})),
      variety_(random.between(1, 4)),
      sprinkled_per_thousand_(random.pick({5, 20, 50, 100, 150, 200, 300, 400})) {}

Distribution ValueStyle::any_distribution(Random& random) {
  using enum Distribution;
  return random.pick({uniform, uniform, uniform, small, small, small, small, top, bottom, ends,
                      window, few, few, sparse, sparse, scales, round, borrowed, borrowed});
}

std::vector<std::int64_t> ValueStyle::draw_values(std::int64_t length, Interval bounds,
                                                  const Input& earlier) {
  std::vector<std::int64_t> values(length);
  for (std::int64_t& next : values) {
    const Wide wanted = value(distribution_, bounds, earlier);
    next = bounds.contains(wanted) ? saturated(wanted) : random_->between(bounds.low, bounds.high);
  }
  if (length > 1) arrange(values);
  return values;
}

Wide ValueStyle::value(Distribution distribution, Interval bounds, const Input& earlier) {
  const auto either_sign = [&](Wide size) {
    return bounds.low < 0 && random_->chance(50) ? -size : size;
  };
  const auto bits = [&] {
    const Wide largest = std::max(magnitude(bounds.low), magnitude(bounds.high));
    return random_->between<int>(0, std::bit_width(static_cast<std::uint64_t>(largest)));
  };
  switch (distribution) {
    case Distribution::uniform: return random_->between(bounds.low, bounds.high);
    case Distribution::small: return near(bounds.nearest(0), bounds);
    case Distribution::top: return near(bounds.high, bounds);
    case Distribution::bottom: return near(bounds.low, bounds);
    case Distribution::lowest: return bounds.low;
    case Distribution::highest: return bounds.high;
    case Distribution::window: return near(bounds.nearest(favourite(1, bounds, earlier)), bounds);
    case Distribution::few: return favourite(random_->below(variety_), bounds, earlier);
    case Distribution::ends: {
      const int inward = random_->chance(10) ? 1 : 0;
      return random_->chance(50) ? Wide{bounds.low} + inward : Wide{bounds.high} - inward;
    }
    case Distribution::sparse:
      if (random_->between(0, 999) >= sprinkled_per_thousand_) return favourite(0, bounds, earlier);
      return variety_ > 2 ? value(Distribution::uniform, bounds, earlier)
                          : favourite(1, bounds, earlier);
    case Distribution::scales: {
      const Wide limit = Wide{1} << bits();
      return either_sign(random_->between(saturated(limit / 2), saturated(limit)));
    }
    case Distribution::round: {
      const int exponent = bits();
      const Wide power = random_->chance(70) ? Wide{1} << exponent : capped_power(10, exponent / 3);
      return either_sign(power + random_->between(-1, 1));
    }
    case Distribution::borrowed: {
      // The latest fields are the likeliest to be related to this one.
      for (const Column& column : std::views::reverse(earlier.columns)) {
        if (column.size() == 0 || random_->chance(30)) continue;
        const std::size_t at =
            random_->chance(50) ? column.size() - 1 : random_->below(column.size());
        return Wide{column[at]} + (variety_ > 2 ? random_->between(-1, 1) : 0);
      }
      return near(bounds.nearest(0), bounds);
    }
  }
  return 0;
}

Wide ValueStyle::near(Wide centre, Interval bounds) {
  return random_->between(bounds.nearest(centre - width_), bounds.nearest(centre + width_));
}

std::int64_t ValueStyle::favourite(std::size_t which, Interval bounds, const Input& earlier) {
  using enum Distribution;
  while (favourites_.size() <= which) {
    const Distribution source = favourites_.empty()
                                    ? random_->pick({lowest, lowest, highest, small, uniform})
                                    : random_->pick({highest, small, uniform, uniform});
    favourites_.push_back(bounds.nearest(value(source, bounds, earlier)));
  }
  return favourites_[which];
}

void ValueStyle::arrange(std::vector<std::int64_t>& values) {
  const auto middle = values.begin() + random_->between<std::int64_t>(0, std::ssize(values));
  const std::size_t period = random_->between<std::size_t>(2, 2 + values.size() / 4 % 6);
  switch (order_) {
    case Order::none: return;
    case Order::rising: std::ranges::sort(values); return;
    case Order::falling: std::ranges::sort(values, std::greater()); return;
    case Order::peak:
    case Order::valley:
      std::sort(values.begin(), middle);
      std::sort(middle, values.end(), std::greater());
      if (order_ == Order::valley) std::rotate(values.begin(), middle, values.end());
      return;
    default: break;
  }
  for (std::size_t at = 1; at < values.size(); ++at) {
    if (order_ == Order::runs && random_->below(period + 1) > 0) values[at] = values[at - 1];
    if (order_ == Order::periodic) values[at] = values[at % period];
    if (order_ == Order::mirrored) values[at] = values[std::min(at, values.size() - 1 - at)];
  }
}

}  // namespace upsolve::format
