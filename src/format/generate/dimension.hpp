#pragma once

#include <cstdint>
#include <vector>

#include "format/generate/input_tree.hpp"

namespace upsolve::format {

/// A size in a tree, with all that must stay in step with it. It points into the tree.
struct Dimension {
  InputTree* counter = nullptr;   ///< The number that gives the size. Null where that is free.
  std::vector<InputTree*> outer;  ///< The lists, words and repeats that it sizes.
  std::vector<InputTree*> inner;  ///< Those inside one of the outer: the rows of a square grid.
  std::vector<InputTree*>
      positions;                   ///< Values that it bounds, such as indices and vertex numbers.
  std::vector<InputTree*> graphs;  ///< The edges, or parents, whose vertices it counts.

  std::int64_t size() const;
  /// The least size that the format's static bounds allow.
  std::int64_t least() const;
  /// Whether Cut::renumber makes a difference. A connected graph is renumbered either way.
  bool may_skip_renumbering() const;
};

/// In reading order.
std::vector<Dimension> dimensions(InputTree& tree);

/// The removal of `count` neighbouring elements from a dimension.
struct Cut {
  std::int64_t start = 0;
  std::int64_t count = 1;
  std::int64_t inner_start = start;
  /// Positions after the cut move down with what they point at, and the edges of a removed vertex
  /// go to its neighbour. Otherwise positions stay, and such edges are dropped.
  bool renumber = true;
};

/// A copy of the tree with a cut in its dimension number `which`.
InputTree with_cut(InputTree tree, std::size_t which, Cut cut);

/// A copy in which two elements of a dimension, such as vertices, have exchanged their numbers.
InputTree with_swap(InputTree tree, std::size_t which, std::int64_t one, std::int64_t other);

}  // namespace upsolve::format
