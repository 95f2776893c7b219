// The passes that lower values. They leave sizes alone, so a value keeps its place in reading
// order.

#include <algorithm>
#include <cmath>
#include <map>

#include "format/shrink/passes.hpp"

namespace upsolve::format {
namespace {

constexpr std::size_t kMostValuesToPair = 30;

using Places = std::vector<std::size_t>;

/// A view of the current input's values in reading order. It follows the shrinker's moves.
struct Flat {
  explicit Flat(const ShrinkState& state) : all(state.spots()) {}

  std::int64_t operator[](std::size_t place) const { return *all[place].value; }
  std::int64_t simplest(std::size_t place) const {
    return all[place].field->static_bounds.nearest(0);
  }

  template <class Condition>
  Places where(Condition condition) const {
    Places found;
    for (std::size_t place = 0; place < all.size(); ++place) {
      if (!all[place].field->sizes && condition(place)) found.push_back(place);
    }
    return found;
  }
  Places of(const Field& field) const {
    return where([&](std::size_t place) { return all[place].field == &field; });
  }
  Places lowerable() const {
    return where([&](std::size_t place) { return (*this)[place] != simplest(place); });
  }

  const std::vector<Spot>& all;
};

/// Offers the current input with `change(value, place)` in some places.
template <class Change>
bool offer_changed(ShrinkState& state, std::span<const std::size_t> places, Change change) {
  if (state.spent() || places.empty()) return false;
  const Flat flat(state);
  if (std::ranges::max(places) >= flat.all.size()) return false;
  std::vector<Edit> edits;
  edits.reserve(places.size());
  for (const std::size_t place : places) edits.push_back({place, saturated(change(flat, place))});
  return state.offer(std::move(edits));
}

bool clear(ShrinkState& state, std::span<const std::size_t> places) {
  return offer_changed(state, places,
                       [](const Flat& flat, std::size_t place) { return flat.simplest(place); });
}

void clear_halves(ShrinkState& state, std::span<const std::size_t> places) {
  if (state.spent() || clear(state, places) || places.size() <= 1) return;
  clear_halves(state, places.first(places.size() / 2));
  clear_halves(state, places.subspan(places.size() / 2));
}

/// Takes as much of a distance as it can, given a `step(amount)` that says whether it was taken.
/// Most values either go nearly all the way or cannot move, so those are tried before bisecting.
template <class Step>
void descend(Wide distance, Step step) {
  for (Wide left = 0; left < std::min<Wide>(distance, 3); ++left) {
    if (step(distance - left)) return;
  }
  const Wide half = distance / 2;
  if (half > 2 && step(half)) return descend(distance - half, step);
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
void shift(ShrinkState& state, const Places& places) {
  if (places.empty() || state.spent()) return;
  const Flat start(state);
  if (places.back() >= start.all.size()) return;
  const auto excess = [&](std::size_t place) { return Wide{start[place]} - start.simplest(place); };
  const Wide nearest = excess(
      std::ranges::min(places, {}, [&](std::size_t place) { return magnitude(excess(place)); }));
  descend(magnitude(nearest), [&](Wide amount) {
    return offer_changed(state, places, [&](const Flat& flat, std::size_t place) {
      return flat[place] - (nearest > 0 ? amount : -amount);
    });
  });
}

/// Replaces values with their ranks, which keeps their order and their ties.
void compress(ShrinkState& state, const Places& places) {
  std::map<std::int64_t, std::int64_t> ranks;
  const Flat start(state);
  if (places.empty() || places.back() >= start.all.size()) return;
  for (const std::size_t place : places) ranks[start[place]];
  std::int64_t next = start.simplest(places.back());
  for (auto& [value, rank] : ranks) rank = next < kGreatest ? next++ : next;
  offer_changed(state, places,
                [&](const Flat& flat, std::size_t place) { return ranks[flat[place]]; });
}

/// Brings two values together and keeps their product, which is what overflows.
void balance(ShrinkState& state, const Places& pair) {
  const Flat start(state);
  if (pair[1] >= start.all.size()) return;
  const Wide product = magnitude(Wide{start[pair[0]]} * start[pair[1]]);
  const auto root = static_cast<Wide>(std::sqrt(static_cast<double>(product)));
  if (root == 0) return;
  offer_changed(state, pair, [&](const Flat& flat, std::size_t place) {
    const Wide factor = place == pair[0] ? root : (product + root - 1) / root;
    return flat[place] < 0 ? -factor : factor;
  });
}

}  // namespace

void clear_fields(ShrinkState& state) {
  if (clear(state, Flat(state).lowerable())) return;
  for (const Field& field : state.format().fields) {
    if (state.spent()) return;
    clear(state, Flat(state).of(field));
  }
}

void clear_blocks(ShrinkState& state) { clear_halves(state, Flat(state).lowerable()); }

void lower_together(ShrinkState& state) {
  const auto halved = [](const Flat& flat, std::size_t place) { return flat[place] / 2; };
  const auto everything = [&] { return Flat(state).where([](std::size_t) { return true; }); };
  compress(state, everything());
  offer_changed(state, everything(),
                [](const Flat& flat, std::size_t place) { return -Wide{flat[place]}; });
  while (offer_changed(state, everything(), halved)) continue;
  for (const Field& field : state.format().fields) {
    if (state.spent()) return;
    compress(state, Flat(state).of(field));
    shift(state, Flat(state).of(field));
  }
  shift(state, Flat(state).lowerable());
  std::map<std::int64_t, Places> equals;
  const Flat flat(state);
  for (const std::size_t place : flat.lowerable()) equals[flat[place]].push_back(place);
  for (const auto& [value, places] : equals) {
    if (places.size() > 1) shift(state, places);
  }
}

void lower_each(ShrinkState& state) {
  for (const std::size_t place : Flat(state).lowerable()) {
    if (state.spent()) return;
    shift(state, {place});
    if (const Flat now(state); place < now.all.size() && now.all[place].field->set) {
      // Bisecting may step over the members between two gaps.
      for (const Interval part : now.all[place].field->set->parts)
        offer_changed(state, Places{place},
                      [&](const Flat&, std::size_t) { return part.nearest(0); });
    }
    offer_changed(state, Places{place},
                  [](const Flat& flat, std::size_t at) { return magnitude(flat[at]); });
    // Just before 2 in the order of simplicity comes -1.
    offer_changed(state, Places{place}, [](const Flat& flat, std::size_t at) {
      const bool mirrors = flat[at] > 1 && flat.all[at].field->static_bounds.low < 0;
      return mirrors ? 1 - flat[at] : flat[at];
    });
  }
}

void lower_pairs(ShrinkState& state) {
  const Places places = Flat(state).lowerable();
  if (places.size() > kMostValuesToPair) return;
  for (std::size_t first = 0; first < places.size(); ++first) {
    for (std::size_t second = first + 1; second < std::min(places.size(), first + 5); ++second) {
      const Places pair = {places[first], places[second]};
      balance(state, pair);
      shift(state, pair);
      const Flat start(state);
      if (pair[1] >= start.all.size()) return;
      const Wide excess = Wide{start[pair[0]]} - start.simplest(pair[0]);
      descend(magnitude(excess), [&](Wide amount) {
        return offer_changed(state, pair, [&](const Flat& flat, std::size_t place) {
          return flat[place] + ((place == pair[0]) == (excess > 0) ? -amount : amount);
        });
      });
    }
  }
}

}  // namespace upsolve::format
