// Random trees, graphs and bracket sequences. A uniformly random one is shallow, so it would never
// overflow a stack or show a quadratic walk. Each of these first picks a shape.
#pragma once

#include <cstdint>
#include <unordered_set>
#include <utility>
#include <vector>

#include "support/random.hpp"

namespace upsolve::values {

/// A path, a star, a caterpillar or some other tree on the vertices from 0, which is its root.
class TreeShape {
 public:
  TreeShape(std::int64_t vertices, Random& random);

  /// A lower vertex. Needs vertex > 0.
  std::int64_t parent_of(std::int64_t vertex, Random& random) const;

 private:
  enum class Kind { path, star, caterpillar, broom, binary, deep, any };

  Kind kind_;
  std::int64_t spine_;  ///< How many vertices the path of a caterpillar or a broom has.
};

/// The edges of a connected graph, one at a time, for a caller that does not know their number.
/// A tree comes first. Later edges are random, and seldom loops or repeats while there is room.
class EdgeSequence {
 public:
  /// Needs vertices > 0.
  EdgeSequence(std::int64_t vertices, Random& random)
      : vertices_(vertices), tree_(vertices, random) {}

  /// The two ends, the lower one first. Edge number i of the tree ends at the vertex i + 1.
  std::pair<std::int64_t, std::int64_t> next(Random& random);

 private:
  std::int64_t vertices_;
  TreeShape tree_;
  std::int64_t vertices_joined_ = 1;
  std::unordered_set<std::uint64_t> taken_;  ///< Hashes of the edges so far.
};

/// Balanced brackets of `kinds` pairs, where 2k opens the pair k and 2k + 1 closes it. They are
/// flat, nested to some depth, or any with equal chance. An odd length leaves one open.
std::vector<std::int64_t> draw_brackets(std::int64_t length, std::int64_t kinds, Random& random);

}  // namespace upsolve::values
