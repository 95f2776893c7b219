// Draws a new input for a plan. A small one starts from a random recipe, and repairs make it legal.
// Each attempt at a large one is costly and repairs of single values would never end, so its styles
// come from a proven recipe and are first rehearsed at a small size.
#include <algorithm>
#include <span>

#include "reverse_validator/search/jobs.hpp"

namespace upsolve::reverse_validator {
namespace {

constexpr std::int64_t kLargestSmallSize = 60;
constexpr int kMostTriesForALargeInput = 8;
constexpr std::size_t kValuesForEachUnitOfSize = 60;

Recipe recipe_for(const Plan& plan, const Knowledge& knowledge, Random& random) {
  Recipe recipe = random_recipe(random);
  if (!knowledge.proven.empty()) {
    const Recipe& proven = knowledge.proven[random.below(knowledge.proven.size())];
    // Repairs reach inputs that no proven recipe makes, but only small ones.
    if (random.chance(plan.size > 8 ? 90 : 50)) recipe = recipe_like(proven, random);
    for (int field = 0; field < kMostFields; ++field)
      recipe[field].length_like = proven[field].length_like;
  }
  move_to(plan.corner, recipe);
  return recipe;
}

/// Makes nearly all counts as large as the plan allows. If the first one seems to count test cases,
/// it is often made the least, so that a single case can be large.
void fill(Recipe& recipe, const Knowledge& knowledge, Random& random) {
  for (Style& style : recipe.styles) style.share = random.chance(90) ? Share::full : Share::any;
  const std::span all = knowledge.studied_fields;
  const auto first = std::ranges::find_if(all, &Field::is_size);
  const auto is_a_recurring_size = [](const Field& field) {
    return field.recurs && (field.is_size || field.kind == Kind::word);
  };
  if (first != all.end() && std::any_of(first + 1, all.end(), is_a_recurring_size) &&
      random.chance(40)) {
    recipe[first - all.begin()].share = Share::least;
  }
}

std::size_t most_values_for(std::int64_t size, const Knowledge& knowledge) {
  const std::size_t units = std::min<std::size_t>(size, kMostChoices) + 4;
  return std::min(kMostChoices, 2 * knowledge.fewest_values + kValuesForEachUnitOfSize * units);
}

bool draw_once(const Plan& plan, const Knowledge& knowledge, Effort& effort, Random& random) {
  Recipe recipe = recipe_for(plan, knowledge, random);
  if (plan.size > kLargestSmallSize) {
    // A rehearsal finds styles that pass the checks, while attempts are cheap.
    fill(recipe, knowledge, random);
    const Recipe filled = recipe;
    Effort rehearsal{.attempts = 60, .values = effort.values / 10};
    const Goal smaller{knowledge, kLargestSmallSize / 2, most_values_for(600, knowledge)};
    if (!make_legal({}, recipe, smaller, Repairs::styles, rehearsal, random)) return false;
    for (int field = 0; field < kMostFields && random.chance(90); ++field)
      recipe[field].share = filled[field].share;
  }
  // Where no legal input is known, the smallest may be of any size.
  const bool is_in_the_dark = knowledge.fewest_values == 0 && random.chance(10);
  const Goal goal{knowledge, plan.size,
                  is_in_the_dark ? kMostChoices : most_values_for(plan.size, knowledge)};
  return make_legal({}, recipe, goal, Repairs::values_and_styles, effort, random);
}

}  // namespace

bool draw(const Plan& plan, const Knowledge& knowledge, Effort& effort, Random& random) {
  for (int tries = 1; draw_once(plan, knowledge, effort, random); ++tries) {
    // The easiest repair of a large input is to make it tiny.
    const bool has_collapsed = plan.size > kLargestSmallSize && record().length < kLargestSmallSize;
    if (!has_collapsed || tries == kMostTriesForALargeInput || effort.is_spent()) return true;
  }
  return false;
}

}  // namespace upsolve::reverse_validator
