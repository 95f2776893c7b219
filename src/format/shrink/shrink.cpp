#include "format/shrink/shrink.hpp"

#include <utility>

#include "format/shrink/passes.hpp"
#include "format/shrink/tree_passes.hpp"

namespace upsolve::format {

Input shrink(const Format& format, const Input& failing, Trial trial, const Pass& draw_smaller) {
  const std::vector<Turn<TreeShrinker>> passes = {
      {cut_blocks},         {clear_roles},
      {cut_from_extremes},  {draw_smaller, When::once_a_size},
      {cut_everywhere},     {cut_bracket_pairs},
      {cut_row_and_column}, {clear_blocks},
      {lower_together},     {lower_equal_values},
      {lower_each},         {cut_and_compensate},
      {lower_pairs},        {reorder_repeats},
      {swap_values},        {relabel},
      {renumber},
  };
  TreeShrinker shrinker(format, failing, std::move(trial));
  run_passes(shrinker, passes);
  return shrinker.best();
}

}  // namespace upsolve::format
