// The passes that lower and reorder values. They leave sizes alone, so a value keeps its place in
// reading order. A repair may still shorten the input, so each step checks that its places exist.

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>
#include <tuple>

#include "format/shrink/passes.hpp"

namespace upsolve::format {
namespace {

using Value = Shrinker::Value;
using Places = std::vector<std::size_t>;  ///< In rising order.

// The passes that compare many pairs of values wait until the input is small.
constexpr std::size_t kMostValuesToPair = 30;
constexpr std::size_t kMostValuesToSwap = 100;
constexpr std::size_t kFarthestPair = 4;
constexpr std::size_t kFarthestSwap = 8;
constexpr std::size_t kMostLabels = 6;

Wide excess_of(const Value& value) { return Wide{value.number} - value.simplest(); }

template <class Condition>
Places places_where(Shrinker& shrinker, Condition condition) {
  Places found;
  for (std::size_t place = 0; const Value& value : shrinker.values()) {
    if (condition(value)) found.push_back(place);
    ++place;
  }
  return found;
}

Places lowerable(Shrinker& shrinker) {
  return places_where(shrinker, [](const Value& value) { return excess_of(value) != 0; });
}

/// The places of all the values, grouped by `key_of(value)`.
template <class Key>
auto grouped(Shrinker& shrinker, Key key_of) {
  std::map<std::decay_t<std::invoke_result_t<Key, const Value&>>, Places> groups;
  for (std::size_t place = 0; const Value& value : shrinker.values())
    groups[std::invoke(key_of, value)].push_back(place++);
  return groups;
}

bool all_exist(Shrinker& shrinker, std::span<const std::size_t> places) {
  return !places.empty() && places.back() < shrinker.values().size();
}

/// Offers the input with `change(value, place)` in some places, as far as their bounds allow.
template <class Change>
bool offer_changed(Shrinker& shrinker, std::span<const std::size_t> places, Change change) {
  if (!all_exist(shrinker, places)) return false;
  const std::vector<Value>& values = shrinker.values();
  std::vector<Shrinker::NewValue> changes;
  for (const std::size_t place : places) {
    const std::int64_t number = values[place].bounds.nearest(change(values[place], place));
    if (number != values[place].number) changes.push_back({place, number});
  }
  return !changes.empty() && shrinker.offer_values(std::move(changes));
}

/// Offers the values at their simplest, and says whether that was kept.
bool clear(Shrinker& shrinker, std::span<const std::size_t> places) {
  const auto simplest = [](const Value& value, std::size_t) { return value.simplest(); };
  return offer_changed(shrinker, places, simplest);
}

void clear_halves(Shrinker& shrinker, std::span<const std::size_t> places) {
  if (clear(shrinker, places) || places.size() <= 1) return;
  clear_halves(shrinker, places.first(places.size() / 2));
  clear_halves(shrinker, places.subspan(places.size() / 2));
}

/// Takes as much of a distance as it can, given a `step(amount)` that says whether it was taken.
/// Most values either go nearly all the way or cannot move, so those are tried before bisecting.
template <class Step>
void descend(Wide distance, Step step) {
  for (Wide left = 0; left < std::min<Wide>(distance, 3); ++left) {
    if (step(distance - left)) return;
  }
  for (const Wide left : {distance / 1000, distance - distance / 2}) {
    if (left > 2 && step(distance - left)) return descend(left, step);
  }
  // A step of 2 or 10 keeps a parity or a last digit that the failure may need.
  for (const Wide unit : {1, 2, 10}) {
    if (unit >= distance || !step(unit)) continue;
    Wide impossible = (distance - unit) / unit + 1;
    while (impossible > 1) {
      const Wide units = impossible / 2;
      impossible = step(units * unit) ? impossible - units : units;
    }
    return;
  }
}

/// Moves some values the same way, for as far as the one nearest its simplest value can go.
void shift(Shrinker& shrinker, const Places& places) {
  if (!all_exist(shrinker, places)) return;
  const auto excess = [&](std::size_t place) { return excess_of(shrinker.values()[place]); };
  const Wide nearest = excess(
      std::ranges::min(places, {}, [&](std::size_t place) { return magnitude(excess(place)); }));
  descend(magnitude(nearest), [&](Wide amount) {
    return offer_changed(shrinker, places, [&](const Value& value, std::size_t) {
      return value.number - (nearest > 0 ? amount : -amount);
    });
  });
}

/// Replaces values with their ranks, which keeps their order and their ties.
void compress(Shrinker& shrinker, const Places& places) {
  if (!all_exist(shrinker, places)) return;
  std::map<std::int64_t, Wide> ranks;
  for (const std::size_t place : places) ranks[shrinker.values()[place].number];
  Wide next = shrinker.values()[places.back()].simplest();
  for (auto& [number, rank] : ranks) rank = next++;
  offer_changed(shrinker, places,
                [&](const Value& value, std::size_t) { return ranks[value.number]; });
}

/// Divides numbers for as long as that is kept. It rounds away from 0, which is often illegal.
void divide(Shrinker& shrinker, const Places& places) {
  if (places.size() < 2) return;  // Shifting lowers a single value in fewer steps.
  for (const Wide divisor : {1000, 10, 2}) {
    const auto is_large = [&](std::size_t place) {
      return magnitude(shrinker.values()[place].number) > divisor;
    };
    const auto divided = [&](const Value& value, std::size_t) {
      return (value.number + (value.number < 0 ? 1 - divisor : divisor - 1)) / divisor;
    };
    while (all_exist(shrinker, places) && std::ranges::any_of(places, is_large) &&
           offer_changed(shrinker, places, divided))
      continue;
  }
}

/// Brings two values together and keeps their product, which is what overflows.
void balance(Shrinker& shrinker, const Places& pair) {
  if (!all_exist(shrinker, pair)) return;
  const std::vector<Value>& values = shrinker.values();
  const Wide product = magnitude(Wide{values[pair[0]].number} * values[pair[1]].number);
  const auto root = static_cast<Wide>(std::sqrt(static_cast<double>(product)));
  if (root == 0) return;
  offer_changed(shrinker, pair, [&](const Value& value, std::size_t place) {
    const Wide factor = place == pair[0] ? root : (product + root - 1) / root;
    return value.number < 0 ? -factor : factor;
  });
}

/// Lowers the first value and gives the amount to the second, which keeps their sum.
void transfer(Shrinker& shrinker, const Places& pair) {
  if (!all_exist(shrinker, pair)) return;
  const Wide excess = excess_of(shrinker.values()[pair[0]]);
  descend(magnitude(excess), [&](Wide amount) {
    return offer_changed(shrinker, pair, [&](const Value& value, std::size_t place) {
      return value.number + ((place == pair[0]) == (excess > 0) ? -amount : amount);
    });
  });
}

void exchange(Shrinker& shrinker, const Places& places, std::int64_t one, std::int64_t other) {
  offer_changed(shrinker, places, [&](const Value& value, std::size_t) {
    return value.number == one ? other : value.number == other ? one : value.number;
  });
}

/// Exchanges any two of a few labels. Among many, such as vertices, it exchanges only n and n + 1.
void exchange_labels(Shrinker& shrinker, const Places& places) {
  if (!all_exist(shrinker, places)) return;
  std::set<std::int64_t> labels;
  for (const std::size_t place : places) labels.insert(shrinker.values()[place].number);
  for (const std::int64_t one : labels) {
    for (const std::int64_t other : labels) {
      if (one < other && (labels.size() <= kMostLabels || one + 1 == other))
        exchange(shrinker, places, one, other);
    }
  }
}

}  // namespace

void clear_roles(Shrinker& shrinker) {
  if (clear(shrinker, lowerable(shrinker))) return;
  for (const auto& [role, places] : grouped(shrinker, &Value::role)) clear(shrinker, places);
}

void clear_blocks(Shrinker& shrinker) { clear_halves(shrinker, lowerable(shrinker)); }

void lower_together(Shrinker& shrinker) {
  const Places numbers =
      places_where(shrinker, [](const Value& value) { return !value.is_letter; });
  compress(shrinker, numbers);
  offer_changed(shrinker, numbers,
                [](const Value& value, std::size_t) { return -Wide{value.number}; });
  divide(shrinker, numbers);
  for (const auto& [role, places] : grouped(shrinker, &Value::role)) {
    compress(shrinker, places);
    shift(shrinker, places);
    divide(shrinker, places);
  }
  shift(shrinker, lowerable(shrinker));
}

void lower_equal_values(Shrinker& shrinker) {
  // A value that is at its simplest would hold the others back, so it is no copy of them.
  const auto spelling = [](const Value& value) {
    return std::tuple(excess_of(value) != 0, value.is_letter, value.number);
  };
  for (const auto& [key, places] : grouped(shrinker, spelling)) {
    if (places.size() > 1) shift(shrinker, places);
  }
}

void lower_each(Shrinker& shrinker) {
  for (const std::size_t place : lowerable(shrinker)) {
    const Places alone = {place};
    shift(shrinker, alone);
    if (!all_exist(shrinker, alone)) return;
    if (const ValueSet* set = shrinker.values()[place].set) {
      // Bisecting may step over the members between two gaps.
      for (const Interval part : set->parts)
        offer_changed(shrinker, alone, [&](const Value&, std::size_t) { return part.nearest(0); });
    }
    // The order of simplicity is 0, 1, -1, 2, -2, so the step below a number has the other sign.
    offer_changed(shrinker, alone,
                  [](const Value& value, std::size_t) { return magnitude(value.number); });
    offer_changed(shrinker, alone, [](const Value& value, std::size_t) {
      return value.number > 1 && value.bounds.low < 0 ? 1 - value.number : value.number;
    });
  }
}

void lower_pairs(Shrinker& shrinker) {
  const Places places = lowerable(shrinker);
  if (places.size() > kMostValuesToPair) return;
  for (std::size_t first = 0; first < places.size(); ++first) {
    const std::size_t last = std::min(places.size() - 1, first + kFarthestPair);
    for (std::size_t second = first + 1; second <= last; ++second) {
      const Places pair = {places[first], places[second]};
      balance(shrinker, pair);
      shift(shrinker, pair);
      transfer(shrinker, pair);
    }
  }
}

void swap_values(Shrinker& shrinker) {
  if (shrinker.values().size() > kMostValuesToSwap) return;
  for (std::size_t first = 0; first < shrinker.values().size(); ++first) {
    for (std::size_t second = first + kFarthestSwap; second > first; --second) {
      const std::vector<Value>& values = shrinker.values();
      if (second < values.size() && values[first].kind == values[second].kind)
        exchange(shrinker, {first, second}, values[first].number, values[second].number);
    }
  }
}

void relabel(Shrinker& shrinker) {
  if (shrinker.values().size() > kMostValuesToSwap) return;
  for (const auto key : {&Value::role, &Value::kind}) {
    for (const auto& [name, places] : grouped(shrinker, key)) exchange_labels(shrinker, places);
  }
}

}  // namespace upsolve::format
