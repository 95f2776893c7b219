#include "reverse_validator/choose/numbers.hpp"

#include <algorithm>
#include <utility>

namespace upsolve::reverse_validator {
namespace {

constexpr int kTriesForANewPair = 30;

/// The part of the range that keeps a link with an earlier number, or else the nearest value.
Interval linked_range(Link link, std::int64_t earlier, Interval range) {
  if (link == Link::at_least || link == Link::above)
    range.low = range.nearest(Wide{earlier} + (link == Link::above ? 1 : 0));
  if (link == Link::at_most || link == Link::below)
    range.high = range.nearest(Wide{earlier} - (link == Link::below ? 1 : 0));
  return range;
}

}  // namespace

Interval trusted_range(const Field& field, Interval range) {
  if (!field.is_loose) return range;
  const Interval seen =
      field.seen.count == 0 ? Interval{1, 9} : Interval{field.seen.least, field.seen.most};
  const bool has_a_low_bound = range.low > INT32_MIN;
  return {has_a_low_bound ? range.low : range.nearest(seen.low), range.nearest(seen.high)};
}

std::int64_t RandomNumbers::draw(int field, Interval range) {
  const Field& known = record().fields[field];
  const Style& style = recipe_[field];
  State& state = state_of(field);
  range = trusted_range(known, range);
  if (other_end_ && !known.is_size) return range.nearest(*std::exchange(other_end_, std::nullopt));
  if (style.is_inner && range.size() > 2) range = {range.low + 1, range.high - 1};
  const std::int64_t earlier = recent_[style.link_back - 1];
  if (style.order != Order::edge) range = linked_range(style.link, earlier, range);
  if (known.is_size) {
    const std::int64_t low = range.high < 0 ? range.low : std::max<std::int64_t>(range.low, 0);
    return share_of(style.share, size_, low, range.high, state.random);
  }
  std::int64_t value = ordered_value(style, range, state);
  if (style.order == Order::edge || (style.link != Link::differs && style.link != Link::new_pair))
    return value;
  const auto is_fresh = [&] {
    const std::uint64_t pair = Random::mix(std::min(earlier, value)) + std::max(earlier, value);
    return value != earlier &&
           (style.link == Link::differs || state.series.pairs.insert(pair).second);
  };
  for (int tries = 0; tries < kTriesForANewPair && !is_fresh(); ++tries)
    value = state.value_style.range(range, Wide{2} << tries).any(state.random);
  return value;
}

void RandomNumbers::note(int field, std::int64_t value) {
  State& state = state_of(field);
  state.latest = value;
  state.series.written.push_back(value);
  recent_ = {value, recent_[0], recent_[1]};
  if (!record().fields[field].is_size) return;
  expected_ = std::max<std::int64_t>(value, 1);
  // Fields are numbered as the validator first meets them, so the later ones are what this counts.
  for (auto later = states_.upper_bound(field); later != states_.end(); ++later)
    later->second.series = {};
}

std::optional<std::int64_t> RandomNumbers::latest(int field) const {
  const auto found = states_.find(field);
  return found == states_.end() ? std::nullopt : found->second.latest;
}

void RandomNumbers::start_list(std::int64_t count) {
  if (count > 0) expected_ = count;
  for (auto& [field, state] : states_) state.series = {};
}

std::int64_t RandomNumbers::ordered_value(const Style& style, Interval range, State& state) {
  Series& series = state.series;
  const std::int64_t index = std::ssize(series.written);
  switch (style.order) {
    case Order::equal:
      return index > 0 ? range.nearest(series.written.back()) : state.value_style.draw(range);
    case Order::ascending: return monotone_value(1, 0, expected_, range, state);
    case Order::increasing: return monotone_value(1, 1, expected_, range, state);
    case Order::descending: return monotone_value(-1, 0, expected_, range, state);
    case Order::decreasing: return monotone_value(-1, 1, expected_, range, state);
    case Order::distinct:
      return unused_value(index, state.value_style.range(range, expected_), state);
    case Order::counting: return range.nearest(range.nearest(0) + index % range.size());
    case Order::parent:
      if (!series.tree) series.tree.emplace(expected_, state.random);
      return range.nearest(Wide{range.low} + series.tree->parent_of(index + 1, state.random));
    case Order::edge: return first_end(style.link, range, state);
    default: return arranged_value(style.arrangement, range, state);
  }
}

std::int64_t RandomNumbers::arranged_value(Arrangement arrangement, Interval range,
                                           State& state) const {
  using enum Arrangement;
  Series& series = state.series;
  const std::int64_t index = std::ssize(series.written);
  // The first value is free, since it may be the only one, and then it should follow the
  // distribution.
  if (index > 0 && (arrangement == rising || arrangement == falling))
    return monotone_value(arrangement == rising ? 1 : -1, 0, expected_, range, state);
  if (index > 0 && (arrangement == peak || arrangement == valley)) {
    const bool has_turned = index > expected_ / 2;
    return monotone_value((arrangement == peak) != has_turned ? 1 : -1, 0,
                          has_turned ? expected_ : expected_ / 2 + 1, range, state);
  }
  if (!series.repetition) series.repetition.emplace(arrangement, expected_, state.random);
  const std::size_t original = series.repetition->original_of(index, state.random);
  if (original < series.written.size()) return range.nearest(series.written[original]);
  return state.value_style.draw(range, [&] { return state.random.pick(recent_); });
}

/// The next value of a series that moves in the direction of `sign` until the position `end`. Each
/// step takes about its share of the room that is left.
std::int64_t RandomNumbers::monotone_value(int sign, int least_step, std::int64_t end,
                                           Interval range, State& state) const {
  const Interval part = state.value_style.range(range, Wide{expected_} * least_step);
  const std::vector<std::int64_t>& written = state.series.written;
  const Wide first = written.empty() ? (sign > 0 ? part.low : part.high)
                                     : Wide{written.back()} + sign * least_step;
  const Wide steps_left = std::max<std::int64_t>(end - std::ssize(written), 1);
  const Wide room =
      sign * ((sign > 0 ? part.high : part.low) - first) - (steps_left - 1) * least_step;
  const std::int64_t longest =
      Interval{.low = 0}.nearest(std::min(room, 2 * room / steps_left + 1));
  return range.nearest(first + sign * Wide{state.random.between<std::int64_t>(0, longest)});
}

/// One step of a Fisher-Yates shuffle of the range, which starts again when all values are used.
std::int64_t RandomNumbers::unused_value(std::int64_t position, Interval range, State& state) {
  auto& swaps = state.series.swaps;
  const std::int64_t last = Interval{0, INT64_MAX}.nearest(range.size() - 1);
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
  return range.nearest(Wide{range.low} + picked);
}

/// Draws an edge between the vertices in the range, and keeps its second end for the next number.
std::int64_t RandomNumbers::first_end(Link link, Interval range, State& state) {
  Series& series = state.series;
  if (!series.edges) series.edges.emplace(values::saturated(range.size()), state.random);
  const auto [lower, higher] = series.edges->next(state.random);
  const bool falls = link == Link::below || link == Link::at_most;
  const bool rises = link == Link::above || link == Link::at_least;
  // Where the ends are ordered, the validator may also want each parent below its children.
  for (std::int64_t vertex = std::ssize(series.labels); vertex <= higher; ++vertex)
    series.labels.push_back(falls || rises ? range.low + vertex
                                           : unused_value(vertex, range, state));
  const bool flips = falls || (link == Link::none && state.random.chance(50));
  other_end_ = series.labels[flips ? lower : higher];
  return range.nearest(series.labels[flips ? higher : lower]);
}

}  // namespace upsolve::reverse_validator
