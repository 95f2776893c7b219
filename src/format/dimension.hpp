#pragma once

#include <cstdint>
#include <vector>

#include "format/draft.hpp"

namespace upsolve::format {

/// A size in a draft, with all that must stay in step with it. It points into the draft.
struct Dimension {
  Draft* counter = nullptr;       ///< The number that gives the size. Null where that is free.
  std::vector<Draft*> outer;      ///< The lists, words and repeats that it sizes.
  std::vector<Draft*> inner;      ///< Those inside one of the outer: the rows of a square grid.
  std::vector<Draft*> positions;  ///< Values that it bounds, such as indices and vertex numbers.
  std::vector<Draft*> graphs;     ///< The edges, or parents, whose vertices it counts.

  std::int64_t size() const;
  /// The least size that the format's outer bounds allow.
  std::int64_t least() const;
  /// Whether Cut::renumber makes a difference. A connected graph is renumbered either way.
  bool may_skip_renumbering() const;
};

/// In reading order.
std::vector<Dimension> dimensions(Draft& draft);

/// The removal of `count` neighbouring elements from a dimension.
struct Cut {
  std::int64_t start = 0;
  std::int64_t count = 1;
  std::int64_t inner_start = start;
  /// Positions after the cut move down with what they point at, and the edges of a removed vertex
  /// go to its neighbour. Otherwise positions stay, and such edges are dropped.
  bool renumber = true;
};

/// A copy of the draft with a cut in its dimension number `which`.
Draft with_cut(Draft draft, std::size_t which, Cut cut);

/// A copy in which two elements of a dimension, such as vertices, have exchanged their numbers.
Draft with_swap(Draft draft, std::size_t which, std::int64_t one, std::int64_t other);

}  // namespace upsolve::format
