#pragma once

#include <cstdint>
#include <vector>

#include "format/draft.hpp"

namespace upsolve::format {

/// A size in a draft, with all that must stay in step with it. It points into the draft.
struct Dimension {
  Draft* counter = nullptr;       ///< The number that gives the size.
  std::vector<Draft*> outer;      ///< The lists and repeats that it sizes.
  std::vector<Draft*> inner;      ///< Those inside one of the outer: the rows of a square grid.
  std::vector<Draft*> positions;  ///< Values that it bounds, such as indices and vertex numbers.

  std::int64_t size() const { return counter->values[0]; }
};

/// In reading order.
std::vector<Dimension> dimensions(Draft& draft);

/// The removal of `count` neighbouring elements from a dimension.
struct Cut {
  std::int64_t start = 0;
  std::int64_t count = 1;
  std::int64_t inner_start = start;
  bool renumber = true;  ///< Positions after the cut move down with what they point at.
};

/// A copy of the draft with a cut in its dimension number `which`.
Draft with_cut(Draft draft, std::size_t which, Cut cut);

}  // namespace upsolve::format
