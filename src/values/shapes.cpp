#include "values/shapes.hpp"

#include <algorithm>

#include "values/interval.hpp"

namespace upsolve::values {

TreeShape::TreeShape(std::int64_t vertices, Random& random)
    : kind_(random.pick({Kind::path, Kind::star, Kind::caterpillar, Kind::broom, Kind::binary,
                         Kind::deep, Kind::any, Kind::any})),
      spine_(random.between(saturated((Wide{vertices} + 3) / 4),
                            saturated((Wide{vertices} * 3 + 3) / 4))) {}

std::int64_t TreeShape::parent_of(std::int64_t vertex, Random& random) const {
  switch (kind_) {
    case Kind::path: return vertex - 1;
    case Kind::star: return 0;
    case Kind::caterpillar:
      return vertex < spine_ ? vertex - 1 : random.between<std::int64_t>(0, spine_ - 1);
    case Kind::broom: return std::min(vertex, spine_) - 1;
    case Kind::binary: return (vertex - 1) / 2;
    case Kind::deep: return random.between(std::max<std::int64_t>(vertex - 3, 0), vertex - 1);
    default: return random.between<std::int64_t>(0, vertex - 1);
  }
}

std::pair<std::int64_t, std::int64_t> EdgeSequence::next(Random& random) {
  constexpr int kTriesForANewEdge = 30;
  for (int tries = 1;; ++tries) {
    const bool joins = vertices_joined_ < vertices_;
    const std::int64_t one = joins ? vertices_joined_++ : random.below(vertices_);
    const std::int64_t other = joins ? tree_.parent_of(one, random) : random.below(vertices_);
    const auto [low, high] = std::minmax(one, other);
    const bool is_new = low < high && taken_.insert(Random::mix(low) + high).second;
    if (is_new || tries == kTriesForANewEdge) return {low, high};
  }
}

std::vector<std::int64_t> draw_brackets(std::int64_t length, std::int64_t kinds, Random& random) {
  const std::int64_t any_depth = random.between<std::int64_t>(1, length / 2 + 1);
  const auto deepest =
      random.pick<std::int64_t>({1, 2, 3, any_depth, any_depth, length, length, length});
  const int opens_percent = random.pick({0, 0, 0, 40, 70, 90, 100});
  const std::int64_t only_kind =
      random.chance(20) ? random.between<std::int64_t>(0, kinds - 1) : -1;
  std::vector<std::int64_t> brackets;
  std::vector<std::int64_t> to_close;
  for (std::int64_t left = length; left > 0; --left) {
    const std::int64_t depth = std::ssize(to_close);
    // By the ballot theorem, this is the share of the ways to finish that close a bracket here.
    const bool closes =
        opens_percent > 0
            ? !random.chance(opens_percent)
            : random.between<std::int64_t>(1, 2 * left * (depth + 1)) <= depth * (left + depth + 2);
    const bool opens = depth == 0 || (!closes && depth < std::min(deepest, left));
    const std::int64_t kind =
        only_kind >= 0 ? only_kind : random.between<std::int64_t>(0, kinds - 1);
    brackets.push_back(opens ? 2 * kind : to_close.back());
    if (opens) {
      to_close.push_back(2 * kind + 1);
    } else {
      to_close.pop_back();
    }
  }
  return brackets;
}

}  // namespace upsolve::values
