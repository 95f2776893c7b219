#include "reverse_validator/values/numbers.hpp"

#include <utility>

namespace upsolve::reverse_validator {
namespace {

constexpr int kTriesForANewPair = 30;

std::uint64_t unordered_pair(std::int64_t one, std::int64_t other) {
  return Random::mix(std::min(one, other)) + std::max(one, other);
}

int bits_of(Wide width) {
  int bits = 1;
  while ((width >>= 1) > 0) ++bits;
  return bits;
}

/// The part of the range that keeps a link with an earlier number, if there is any.
Range linked_range(Link link, std::int64_t earlier, Range range) {
  if (link == Link::at_least || link == Link::above)
    range.low = range.clamp(Wide{earlier} + (link == Link::above ? 1 : 0));
  if (link == Link::at_most || link == Link::below)
    range.high = range.clamp(Wide{earlier} - (link == Link::below ? 1 : 0));
  return range;
}

std::int64_t near_a_power(Range range, Random& random) {
  const Wide limit = std::max(Wide{range.high}, -Wide{range.low});
  const int base = random.pick({2, 2, 10});
  const int bits = random.between(1, bits_of(limit));
  Wide power = 1;
  while (bits_of(power * base) <= bits) power *= base;
  power += random.between(-1, 1);
  return range.clamp(range.low < 0 && random.chance(50) ? -power : power);
}

}  // namespace

Range trusted_range(const Field& field, Range range) {
  if (!field.is_loose) return range;
  const Range seen = field.seen.count == 0 ? Range{1, 9} : Range{field.seen.least, field.seen.most};
  const bool has_a_low_bound = range.low > INT32_MIN;
  return {has_a_low_bound ? range.low : range.clamp(seen.low), range.clamp(seen.high)};
}

NumberDrawer::State& NumberDrawer::state_of(int field) {
  return states_.try_emplace(field, Random(recipe_[field].seed)).first->second;
}

std::int64_t NumberDrawer::draw(int field, Range range) {
  const Field& known = record().fields[field];
  const Style& style = recipe_[field];
  State& state = state_of(field);
  range = trusted_range(known, range);
  if (other_end_ && !known.is_size) return range.clamp(*std::exchange(other_end_, std::nullopt));
  if (style.is_inner && range.width() > 2) range = {range.low + 1, range.high - 1};
  const std::int64_t earlier = recent_[style.link_back - 1];
  if (style.order < Order::tree) range = linked_range(style.link, earlier, range);
  if (known.is_size) {
    const std::int64_t low = range.high < 0 ? range.low : std::max<std::int64_t>(range.low, 0);
    return share_of(style.share, size_, low, range.high, state.random);
  }
  std::int64_t value = ordered_value(style, range, state);
  if (style.order >= Order::tree || (style.link != Link::differs && style.link != Link::new_pair))
    return value;
  const auto is_fresh = [&] {
    return value != earlier && (style.link == Link::differs ||
                                state.series.pairs.insert(unordered_pair(earlier, value)).second);
  };
  for (int tries = 0; tries < kTriesForANewPair && !is_fresh(); ++tries)
    value = window(style, range, Wide{2} << tries).any(state.random);
  return value;
}

void NumberDrawer::note(int field, std::int64_t value) {
  State& state = state_of(field);
  state.latest = state.series.previous = value;
  ++state.series.index;
  recent_ = {value, recent_[0], recent_[1]};
  if (!record().fields[field].is_size) return;
  expected_ = std::max<std::int64_t>(value, 1);
  // Fields are numbered as the validator first meets them, so the later ones are what this counts.
  for (auto later = states_.upper_bound(field); later != states_.end(); ++later)
    later->second.series = {};
}

std::optional<std::int64_t> NumberDrawer::latest(int field) const {
  const auto found = states_.find(field);
  return found == states_.end() ? std::nullopt : found->second.latest;
}

void NumberDrawer::start_list(std::int64_t count) {
  if (count > 0) expected_ = count;
  for (auto& [field, state] : states_) state.series = {};
}

/// The part of the range that the spread keeps to, widened to hold at least `fewest` values.
Range NumberDrawer::window(const Style& style, Range range, Wide fewest) const {
  Random random(style.seed, 1);
  const Wide tiny = random.between<std::int64_t>(1, std::min<std::int64_t>(size_, 30) + 2);
  const auto around = [&](std::int64_t value, Wide distance) {
    return range.around(value, std::max(distance, fewest - 1));
  };
  switch (style.spread) {
    case Spread::simplest: return around(range.simplest(), 0);
    case Spread::least: return around(range.low, 0);
    case Spread::most: return around(range.high, 0);
    case Spread::tiny: return around(range.simplest(), tiny);
    case Spread::small: return around(range.simplest(), random.pick({10, 20, 100}));
    case Spread::top: return around(range.high, random.chance(50) ? tiny : range.width() / 10);
    case Spread::one_scale:
      return around(range.simplest(), Wide{1} << random.between(1, bits_of(range.width())));
    default: return range;
  }
}

std::int64_t NumberDrawer::spread_value(const Style& style, Range range, Random& random) const {
  switch (style.spread) {
    case Spread::any_scale:
      return range.around(range.simplest(), Wide{1} << random.between(0, bits_of(range.width())))
          .any(random);
    case Spread::ends: {
      const std::int64_t end = random.pick({range.low, range.high, range.high, range.simplest()});
      return range.around(end, random.chance(40) ? 1 : 0).any(random);
    }
    case Spread::few: {
      Random one_of_few(style.seed, 2 + random.below(2 + style.seed % 2));
      return range.any(one_of_few);
    }
    case Spread::powers: return near_a_power(range, random);
    default: return window(style, range, 1).any(random);
  }
}

std::int64_t NumberDrawer::ordered_value(const Style& style, Range range, State& state) {
  const Series& series = state.series;
  switch (style.order) {
    case Order::none: return spread_value(style, range, state.random);
    case Order::equal:
      return series.index > 0 ? range.clamp(series.previous)
                              : spread_value(style, range, state.random);
    case Order::distinct: return unused_value(series.index, window(style, range, expected_), state);
    case Order::counting: return range.clamp(range.simplest() + series.index % range.width());
    case Order::parent: return range.around(range.low, series.index).any(state.random);
    case Order::tree:
    case Order::path:
    case Order::star: return first_end(style, range, state);
    default: return monotone_value(style, range, state);
  }
}

/// Each step takes about its share of the room that is left.
std::int64_t NumberDrawer::monotone_value(const Style& style, Range range, State& state) const {
  const bool rises = style.order == Order::ascending || style.order == Order::increasing;
  const int least_step =
      style.order == Order::increasing || style.order == Order::decreasing ? 1 : 0;
  const Range part = window(style, range, Wide{expected_} * least_step);
  const Series& series = state.series;
  const int sign = rises ? 1 : -1;
  const Wide first = series.index == 0 ? (rises ? part.low : part.high)
                                       : Wide{series.previous} + sign * least_step;
  const Wide steps_left = std::max<std::int64_t>(expected_ - series.index, 1);
  const Wide room = sign * ((rises ? part.high : part.low) - first) - (steps_left - 1) * least_step;
  const Range steps{0, INT64_MAX};
  const std::int64_t longest = steps.clamp(std::min(room, 2 * room / steps_left + 1));
  return range.clamp(first + sign * Wide{state.random.between<std::int64_t>(0, longest)});
}

/// One step of a Fisher-Yates shuffle of the range, which starts again when all values are used.
std::int64_t NumberDrawer::unused_value(std::int64_t position, Range range, State& state) {
  auto& swaps = state.series.swaps;
  const std::int64_t last = Range{0, INT64_MAX}.clamp(range.width() - 1);
  if (position > last) position %= last + 1;
  if (position == 0) swaps.clear();
  const auto at = [&](std::int64_t place) {
    const auto found = swaps.find(place);
    return found == swaps.end() ? place : found->second;
  };
  const std::int64_t place = state.random.between(position, last);
  const std::int64_t picked = at(place);
  const std::int64_t displaced = at(position);
  swaps[place] = displaced;
  return range.clamp(Wide{range.low} + picked);
}

/// The range holds the vertices. Each edge adds one to the tree until all are in it.
std::int64_t NumberDrawer::first_end(const Style& style, Range range, State& state) {
  Series& series = state.series;
  std::vector<std::int64_t>& vertices = series.vertices;
  const auto add_vertex = [&] {
    const std::int64_t count = std::ssize(vertices);
    // With a link, every parent has a lower number than its children.
    const bool shuffles = style.link == Link::none || style.link >= Link::differs;
    vertices.push_back(shuffles ? unused_value(count, range, state) : range.low + count);
  };
  if (vertices.empty()) add_vertex();
  std::int64_t one = 0;
  std::int64_t other = 0;
  if (std::ssize(vertices) < range.width()) {
    one = style.order == Order::star   ? vertices.front()
          : style.order == Order::path ? vertices.back()
                                       : state.random.pick(vertices);
    add_vertex();
    other = vertices.back();
    series.pairs.insert(unordered_pair(one, other));
  } else {
    for (int tries = 0; tries < kTriesForANewPair; ++tries) {
      one = range.any(state.random);
      other = range.any(state.random);
      if (one != other && series.pairs.insert(unordered_pair(one, other)).second) break;
    }
  }
  const bool falls = style.link == Link::below || style.link == Link::at_most;
  const bool rises = style.link == Link::above || style.link == Link::at_least;
  if (falls   ? one < other
      : rises ? one > other
              : style.link == Link::none && state.random.chance(50))
    std::swap(one, other);
  other_end_ = other;
  return one;
}

}  // namespace upsolve::reverse_validator
