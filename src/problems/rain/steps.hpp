#pragma once

#include <algorithm>
#include <span>

namespace upsolve::rain {

/// The highest columns on either side of a column. The column itself counts on both sides, so the
/// level is never below it.
struct Walls {
  int left = 0;
  int right = 0;

  int water_level() const { return std::min(left, right); }
};

Walls walls_around(std::span<const int> heights, std::size_t column);

}  // namespace upsolve::rain
