// The passes that work on any Shrinker, and the loop that runs a list of passes.
#pragma once

#include <utility>

#include "format/shrink/shrinker.hpp"
#include "support/deadline.hpp"

namespace upsolve::format {

/// Removes halves, quarters and so on of each dimension, at a few places each.
void cut_blocks(Shrinker& shrinker);
/// Removes one item, and two neighbours, at every place.
void cut_everywhere(Shrinker& shrinker);
/// Removes two items that stand apart, in case they can only go together.
void cut_two_apart(Shrinker& shrinker);
/// Keeps a short stretch of one dimension and cuts the rest. A brute force cannot answer a judge's
/// huge test, nor half of it, but it can answer a window into it.
void keep_a_window(Shrinker& shrinker);

/// Makes all the values, or all those of one role, as simple as they can be.
void clear_roles(Shrinker& shrinker);
/// Makes halves, quarters and so on of the values as simple as they can be.
void clear_blocks(Shrinker& shrinker);
/// Lowers many values at once and keeps their relations: by rank, by dividing and by shifting.
void lower_together(Shrinker& shrinker);
/// Lowers all the copies of a value at once.
void lower_equal_values(Shrinker& shrinker);
/// Searches for the lowest failing number of each value, alone.
void lower_each(Shrinker& shrinker);
/// Evens out two factors, lowers two values by the same amount, or moves an amount between them.
void lower_pairs(Shrinker& shrinker);
/// Moves simpler values to the front.
void swap_values(Shrinker& shrinker);
/// Exchanges two values wherever they occur in a role or a kind: "bab" becomes "aba".
void relabel(Shrinker& shrinker);

enum class When {
  always,
  once,
  once_a_size,  ///< The pass runs again only after the count of values has changed.
  if_stuck,     ///< The pass runs only if no earlier one has helped in this round.
};

/// One row of a shrinker's list of passes.
template <class Kind>
struct Turn {
  std::function<void(Kind&)> pass;
  When when = When::always;
  int patience = INT_MAX;  ///< The pass ends after this many fruitless tries in a row.
};

/// Runs rounds of the passes until a round does not help, or shrinking must stop. The count of
/// values matters most, so whenever it falls a new round starts, with the cheap cuts.
template <class Kind>
void run_passes(Kind& shrinker, const std::vector<Turn<Kind>>& turns) {
  std::vector<std::optional<std::size_t>> sizes_when_run(turns.size());
  for (std::optional<Weight> before; before != shrinker.weight();) {
    before = shrinker.weight();
    for (std::size_t at = 0; at < turns.size() && shrinker.weight().values == before->values;
         ++at) {
      const auto& [pass, when, patience] = turns[at];
      if (when == When::if_stuck && before != shrinker.weight()) break;
      const std::optional<std::size_t> last = std::exchange(sizes_when_run[at], before->values);
      if (when == When::once ? last.has_value()
                             : when == When::once_a_size && last == before->values)
        continue;
      try {
        shrinker.start_pass(patience);
        pass(shrinker);
      } catch (const PassStalled&) {
        continue;  // What the pass has gained stays.
      } catch (const Interrupted&) {
        return;
      }
    }
  }
}

/// Calls `attempt(which, extent)` for each dimension, and again for as long as it succeeds.
void for_each_dimension(Shrinker& shrinker,
                        const std::function<bool(std::size_t, Shrinker::Extent)>& attempt);

}  // namespace upsolve::format
