#include "format/shrink/shrink.hpp"

#include <utility>

#include "format/generate/dimension.hpp"
#include "format/generate/draw.hpp"
#include "format/generate/smallest.hpp"
#include "format/shrink/passes.hpp"

namespace upsolve::format {

std::vector<std::int64_t> sizes_below(const Format& format, const Input& input) {
  std::int64_t largest = 1;
  InputTree tree = to_tree(format, input);
  for (const Dimension& dimension : dimensions(tree)) largest = std::max(largest, dimension.size());
  largest = std::min(largest, kLargestSize);
  std::vector<std::int64_t> sizes;
  for (std::int64_t size = 1; size < largest - 1; size += 1 + size / 6) sizes.push_back(size);
  if (largest > 1) sizes.push_back(largest - 1);
  sizes.push_back(largest);
  return sizes;
}

void try_smaller_draws(ShrinkState& state) {
  const Format& format = state.format();
  const std::size_t before = state.weight().values;
  const auto improves = [&](Input input) {
    return input.value_count() < before && state.offer(std::move(input));
  };
  for (Input& input : smallest_inputs(format, 40)) {
    if (state.spent() || improves(std::move(input))) return;
  }
  Random random(before);
  for (const std::int64_t size : sizes_below(format, state.input())) {
    for (int attempt = 0; attempt < (size <= 8 ? 24 : 6) && !state.spent(); ++attempt) {
      const Plan plan{.size = size, .full = attempt % 2 == 0, .high = attempt % 6 < 2};
      std::optional<Input> drawn;
      try {
        drawn = draw(format, random, plan);
      } catch (const FormatError&) {
        return;  // draw() has already retried. Shrinking goes on without this pass.
      }
      if (improves(std::move(*drawn))) return;
    }
  }
}

Input shrink(const Format& format, Input failing, Trial trial, const Pass& draw_smaller) {
  ShrinkState state(format, std::move(failing), std::move(trial));
  std::size_t searched_below = 0;
  const Pass draw_once_a_size = [&](ShrinkState& /*state*/) {
    if (std::exchange(searched_below, state.weight().values) != state.weight().values)
      draw_smaller(state);
  };
  // The count of values matters most, so whenever it falls the cheap cuts get another turn.
  const std::vector<Pass> passes = {
      cut_blocks,         clear_fields,       cut_from_extremes, draw_once_a_size, cut_everywhere,
      cut_bracket_pairs,  cut_row_and_column, clear_blocks,      lower_together,   lower_each,
      cut_and_compensate, lower_pairs,        reorder,           relabel,          renumber,
  };
  for (bool progress = true; progress && !state.spent();) {
    const Weight before = state.weight();
    for (const Pass& pass : passes) {
      if (state.spent() || state.weight().values < before.values) break;
      pass(state);
    }
    progress = state.weight() < before;
  }
  return state.input();
}

}  // namespace upsolve::format
