#pragma once

#include <gmpxx.h>

#include <vector>

#include "upsolve/grid.hpp"
#include "upsolve/pipe.hpp"

namespace upsolve::pipe {

/// How many push sequences bring the front end to one cell, by the way that the pipe then lies.
template <class Number>
struct CountsOf {
  Number horizontal{};
  Number vertical{};
  Number diagonal{};

  Number total() const { return horizontal + vertical + diagonal; }
};

using Counts = CountsOf<mpz_class>;

template <class Number>
using Row = std::vector<CountsOf<Number>>;

template <class Number>
Row<Number> top_row_counts(GridView house) {
  Row<Number> counts(house.columns());
  for (std::size_t column = 1; column < house.columns() && house(0, column) == kEmpty; ++column) {
    counts[column].horizontal = 1;
  }
  return counts;
}

/// Overwrites `counts` with those of a lower row, so that big numbers reuse their memory.
template <class Number>
void count_row(GridView house, std::size_t row, const Row<Number>& above, Row<Number>& counts) {
  // The front end starts in column 1 and never moves left, so column 0 stays at 0.
  for (std::size_t column = 1; column < house.columns(); ++column) {
    CountsOf<Number>& here = counts[column];
    const CountsOf<Number>& left = counts[column - 1];
    if (house(row, column) == kWall) {
      here.horizontal = here.vertical = here.diagonal = 0;
      continue;
    }
    here.horizontal = left.horizontal + left.diagonal;
    here.vertical = above[column].vertical + above[column].diagonal;
    if (house(row - 1, column) == kEmpty && house(row, column - 1) == kEmpty) {
      // All three counts above left, of which left.vertical is already the sum of two.
      here.diagonal = above[column - 1].horizontal + left.vertical;
    } else {
      here.diagonal = 0;
    }
  }
}

}  // namespace upsolve::pipe
