// The passes that remove values.

#include <algorithm>

#include "format/generate/dimension.hpp"
#include "format/shrink/passes.hpp"

namespace upsolve::format {
namespace {

constexpr std::int64_t kPlacesForABlock = 6;
constexpr std::int64_t kMostPlaces = 128;
constexpr std::size_t kMostValuesToCompensate = 40;

/// What a pass needs to know of a dimension of the current input.
struct Extent {
  std::int64_t size = 0;
  std::int64_t spare = 0;  ///< How many elements can be removed within its lower bound.
  bool square = false;
};

std::optional<Extent> extent(const ShrinkState& state, std::size_t which) {
  if (state.spent() || which >= state.dimensions().size()) return std::nullopt;
  const Dimension& dimension = state.dimensions()[which];
  return Extent{dimension.size(), dimension.size() - dimension.least(), !dimension.inner.empty()};
}

bool try_cut(ShrinkState& state, std::size_t which, Cut cut) {
  if (state.spent()) return false;
  if (state.offer(with_cut(state.tree(), which, cut))) return true;
  if (!state.dimensions()[which].may_skip_renumbering()) return false;
  cut.renumber = false;
  return state.offer(with_cut(state.tree(), which, cut));
}

/// Tries a block of `count` at up to `places` evenly spread places, from the end.
bool cut_somewhere(ShrinkState& state, std::size_t which, Extent now, std::int64_t count,
                   std::int64_t places) {
  const std::int64_t last = now.size - count;
  const std::int64_t stride = std::max(std::max(count / 2, last / places), std::int64_t{1});
  for (std::int64_t start = last;; start = std::max<std::int64_t>(start - stride, 0)) {
    if (try_cut(state, which, {start, count})) return true;
    if (now.square && try_cut(state, which, {start, count, last - start})) return true;
    if (start == 0) return false;
  }
}

/// Calls `attempt(which, extent)` for each dimension, and again for as long as it succeeds.
template <class Attempt>
void for_each_dimension(ShrinkState& state, Attempt attempt) {
  for (std::size_t which = 0; const std::optional<Extent> now = extent(state, which);) {
    if (now->spare <= 0 || !attempt(which, *now)) ++which;
  }
}

bool compensate(ShrinkState& state, std::size_t which, std::int64_t start) {
  std::vector<std::int64_t> amounts = {1};
  for (InputTree* node : state.dimensions()[which].outer) {
    if (start >= static_cast<std::int64_t>(node->length())) continue;
    if (node->field != nullptr) amounts.push_back(node->values[start]);
    if (node->field != nullptr) continue;
    if (const auto lost = spots(node->children[start]); !lost.empty())
      amounts.push_back(*lost.back().value);
  }
  InputTree cut = with_cut(state.tree(), which, {start});
  for (const Spot& spot : spots(cut)) {
    if (spot.field->sizes) continue;
    const std::int64_t before = *spot.value;
    for (const Wide amount : amounts) {
      for (const Wide change : {-amount, amount}) {
        *spot.value = saturated(before + change);
        if (state.offer(cut)) return true;
      }
    }
    *spot.value = before;
  }
  return false;
}

/// Tries each pair of brackets in the word number `word` of a dimension.
bool cut_a_pair(ShrinkState& state, std::size_t which, std::size_t word, Extent now) {
  const std::vector<std::int64_t> brackets = state.dimensions()[which].outer[word]->values;
  const std::int64_t count = std::ssize(brackets) == 2 * now.size ? 1 : 2;
  if (std::ssize(brackets) > kMostPlaces || count > now.spare) return false;
  std::vector<std::int64_t> open;
  for (std::int64_t at = 0; at < std::ssize(brackets) && !state.spent(); ++at) {
    if (brackets[at] % 2 == 0) {
      open.push_back(at);
      continue;
    }
    // The pair moves to the end, where an ordinary cut takes it and keeps the sizes in step.
    InputTree tree = state.tree();
    std::vector<std::int64_t>& moved = dimensions(tree)[which].outer[word]->values;
    for (const std::int64_t place : {at, open.back()})
      std::rotate(moved.begin() + place, moved.begin() + place + 1, moved.end());
    open.pop_back();
    if (state.offer(with_cut(std::move(tree), which, {now.size - count, count}))) return true;
  }
  return false;
}

enum class Push { up, down, apart };

/// Moves the values of one field, or of all, to their bounds.
InputTree pushed(InputTree tree, const Field* only, Push push) {
  const std::vector<Spot> all = spots(tree);
  std::unordered_map<const Field*, Interval> seen;
  for (const Spot& spot : all) {
    Interval& range = seen.try_emplace(spot.field, Interval{kGreatest, kLeast}).first->second;
    range = {std::min(range.low, *spot.value), std::max(range.high, *spot.value)};
  }
  for (const Spot& spot : all) {
    if (spot.field->sizes || (only != nullptr && spot.field != only)) continue;
    const Interval range = seen[spot.field];
    const bool upper_half = 2 * Wide{*spot.value} >= Wide{range.low} + range.high;
    const bool up = push == Push::apart ? upper_half : push == Push::up;
    *spot.value = up ? spot.field->drawn.high : spot.field->drawn.low;
  }
  return tree;
}

}  // namespace

void cut_blocks(ShrinkState& state) {
  for_each_dimension(state, [&](std::size_t which, Extent now) {
    for (std::int64_t count = now.spare; count > 0 && count <= now.spare;) {
      if (cut_somewhere(state, which, now, count, kPlacesForABlock)) {
        now.size -= count;
        now.spare -= count;
        const std::optional<Extent> after = extent(state, which);
        if (!after || after->size != now.size || count > now.spare) return true;
      } else {
        count /= 2;
      }
    }
    return false;
  });
}

void cut_everywhere(ShrinkState& state) {
  for_each_dimension(state, [&](std::size_t which, Extent now) {
    return cut_somewhere(state, which, now, 1, kMostPlaces) ||
           (now.spare > 1 && cut_somewhere(state, which, now, 2, kMostPlaces / 4));
  });
}

void cut_bracket_pairs(ShrinkState& state) {
  for_each_dimension(state, [&](std::size_t which, Extent now) {
    for (std::size_t word = 0; word < state.dimensions()[which].outer.size(); ++word) {
      const Field* field = state.dimensions()[which].outer[word]->field;
      if (field != nullptr && field->balanced && cut_a_pair(state, which, word, now)) return true;
    }
    return false;
  });
}

void cut_row_and_column(ShrinkState& state) {
  for_each_dimension(state, [&](std::size_t which, Extent now) {
    if (!now.square || now.size > 12) return false;
    for (std::int64_t row = 0; row < now.size; ++row) {
      for (std::int64_t column = 0; column < now.size; ++column) {
        if (try_cut(state, which, {row, 1, column})) return true;
      }
    }
    return false;
  });
}

void cut_and_compensate(ShrinkState& state) {
  if (state.weight().values > kMostValuesToCompensate) return;
  for_each_dimension(state, [&](std::size_t which, Extent now) {
    const std::int64_t first = std::max<std::int64_t>(now.size - 3, 0);
    for (std::int64_t start = now.size - 1; start >= first && !now.square; --start) {
      if (compensate(state, which, start)) return true;
    }
    return first > 0 && !now.square && compensate(state, which, 0);
  });
}

void cut_from_extremes(ShrinkState& state) {
  const std::size_t before = state.weight().values;
  std::vector<const Field*> targets = {nullptr};
  for (const Field& field : state.format().fields) targets.push_back(&field);
  for (const Field* only : targets) {
    for (const Push push : {Push::apart, Push::up, Push::down}) {
      if (state.spent() || !state.wander(pushed(state.tree(), only, push))) continue;
      cut_blocks(state);
      state.settle();
      if (state.weight().values < before) return;
    }
  }
}

}  // namespace upsolve::format
