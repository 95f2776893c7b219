#include "reverse_validator/choose/recipe.hpp"

#include <algorithm>
#include <cmath>

namespace upsolve::reverse_validator {
namespace {

/// A validator's costs are unknown, and a number may be a count that the study missed. So tiny
/// values are commoner than under a format.
Distribution cautious_distribution(Random& random) {
  using enum Distribution;
  return random.chance(60)
             ? values::any_distribution(random)
             : random.pick({tiny, tiny, tiny, tiny, one_scale, one_scale, scales, lowest, highest});
}

Order any_order(Random& random) {
  using enum Order;
  return random.pick({equal, ascending, increasing, increasing, descending, decreasing, distinct,
                      distinct, distinct, counting, parent, edge, edge, edge, edge, edge});
}

Link any_link(Random& random) {
  using enum Link;
  return random.pick({at_least, at_least, above, above, at_most, below, differs, new_pair});
}

Share any_share(Random& random) {
  using enum Share;
  return random.pick({least, tiny, tiny, any, any, any, full, full});
}

Letters any_letters(Random& random) {
  using enum Letters;
  return random.chance(55) ? styled
                           : random.pick({uniform, uniform, uniform, rare_once, like_examples,
                                          like_examples, examples, balanced});
}

}  // namespace

Recipe random_recipe(Random& random) {
  Recipe recipe{.seed = random.next()};
  // Faults often need all values small, or all large.
  const bool has_one_distribution = random.chance(35);
  const Distribution shared = cautious_distribution(random);
  for (Style& style : recipe.styles) {
    style.seed = static_cast<std::uint32_t>(random.next());
    style.distribution = has_one_distribution ? shared : cautious_distribution(random);
    if (random.chance(15)) style.order = any_order(random);
    style.arrangement = values::any_arrangement(random);
    if (random.chance(5)) style.link = any_link(random);
    style.share = any_share(random);
    style.letters = any_letters(random);
  }
  return recipe;
}

Recipe recipe_like(const Recipe& proven, Random& random) {
  Recipe recipe = random_recipe(random);
  const bool keeps_values = random.chance(30);
  for (int field = 0; field < kMostFields; ++field) {
    const Style fresh = recipe[field];
    Style& style = recipe[field] = proven[field];
    style.seed = fresh.seed;
    style.share = fresh.share;
    if (keeps_values) continue;
    style.distribution = fresh.distribution;
    if (style.link == Link::none) style.arrangement = fresh.arrangement;
    if (random.chance(60)) style.letters = fresh.letters;
  }
  return recipe;
}

void move_to(Corner corner, Recipe& recipe) {
  if (corner == Corner::none) return;
  for (Style& style : recipe.styles) {
    style.distribution = corner == Corner::least  ? Distribution::lowest
                         : corner == Corner::most ? Distribution::highest
                                                  : Distribution::simplest;
    style.arrangement = Arrangement::none;
    style.letters = Letters::styled;
    style.share = Share::full;
  }
}

void restyle(Style& style, const Field& field, Random& random) {
  style.seed = static_cast<std::uint32_t>(random.next());
  style.arrangement = Arrangement::none;  // It is there for variety, and may be what fails.
  const int aspect = random.between(0, 99);
  if (field.is_size || (field.kind == Kind::word && aspect < 25)) {
    style.share = random.chance(20) ? Share::root : any_share(random);
    if (field.is_size && aspect < 30) style.link = any_link(random);
    if (field.kind == Kind::word && aspect < 5) style.length_like = -1;
  } else if (field.kind == Kind::word) {
    style.letters = random.chance(25) ? random.pick({Letters::rare_once, Letters::balanced})
                                      : any_letters(random);
  } else if (aspect < 40) {
    style.order = random.chance(85) ? any_order(random) : Order::none;
  } else if (aspect < 70) {
    style.link = random.chance(90) ? any_link(random) : Link::none;
    style.link_back = random.pick({1, 1, 1, 1, 2, 2, 3});
    if (random.chance(50) && style.order != Order::edge) style.order = Order::none;
  } else if (aspect < 92) {
    style.distribution = random.chance(40) ? Distribution::uniform : cautious_distribution(random);
  } else {
    style.is_inner = !style.is_inner;
  }
}

std::int64_t share_of(Share share, std::int64_t size, std::int64_t low, std::int64_t high,
                      Random& random) {
  // Where the least is large, as in 100..200, the size counts from there.
  const std::int64_t from_low = size > high - low ? high : low + size;
  const std::int64_t most = low > 2 ? from_low : std::clamp(size, low, high);
  switch (share) {
    case Share::least: return std::clamp<std::int64_t>(std::min<std::int64_t>(size, 1), low, most);
    case Share::tiny: return random.between(low, most - low > 2 ? low + 2 : most);
    case Share::any: return random.between(low, most);
    case Share::root: return low + std::llround(std::sqrt(most - low));
    default: return most;
  }
}

}  // namespace upsolve::reverse_validator
