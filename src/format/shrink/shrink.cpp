#include "format/shrink/shrink.hpp"

#include <utility>

#include "format/shrink/passes.hpp"
#include "support/deadline.hpp"

namespace upsolve::format {

void run_passes(Shrinker& shrinker, const std::vector<Turn>& turns) {
  std::vector<std::optional<std::size_t>> sizes_when_run(turns.size());
  for (std::optional<Weight> before; before != shrinker.weight();) {
    before = shrinker.weight();
    for (std::size_t at = 0; at < turns.size() && shrinker.weight().values == before->values;
         ++at) {
      const std::optional<std::size_t> last = std::exchange(sizes_when_run[at], before->values);
      if (turns[at].once_a_size && last == before->values) continue;
      try {
        shrinker.start_pass();
        turns[at].pass(shrinker);
      } catch (const PassStalled&) {
        continue;  // What the pass has gained stays.
      } catch (const Interrupted&) {
        return;
      }
    }
  }
}

Input shrink(const Format& format, const Input& failing, Trial trial, const Pass& draw_smaller) {
  const std::vector<Turn> passes = {
      {cut_blocks},
      {cut_subtrees},
      {clear_roles},
      {cut_from_extremes},
      {.pass = draw_smaller, .once_a_size = true},
      {cut_everywhere},
      {cut_bracket_pairs},
      {cut_row_and_column},
      {clear_blocks},
      {lower_together},
      {lower_equal_values},
      {lower_each},
      {cut_and_compensate},
      {lower_pairs},
      {reorder_repeats},
      {swap_values},
      {relabel},
      {renumber},
      {reshape_binary_trees},
  };
  Shrinker shrinker(format, failing, std::move(trial));
  run_passes(shrinker, passes);
  return shrinker.best();
}

}  // namespace upsolve::format
