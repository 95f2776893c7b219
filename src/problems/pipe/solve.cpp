// What a pipe can do next depends only on its front cell and the way it lies, not on how it got
// there. So three counts a cell are enough, and since no push goes up or left, each cell needs only
// its neighbours to the left, above and above-left.

#include <cstdint>
#include <queue>

#include "problems/pipe/steps.hpp"
#include "problems/require.hpp"
#include "upsolve/pipe.hpp"

namespace upsolve::pipe {
namespace {

void check_arguments(GridView house) {
  problems::require(problems::all_between(house.cells(), kEmpty, kWall),
                    "pipe: every cell must be 0 or 1");
  problems::require(house.columns() >= 2 && house(0, 0) == kEmpty && house(0, 1) == kEmpty,
                    "pipe: the top row must start with two empty cells");
}

bool is_free(GridView house, std::size_t row, std::size_t column) {
  return row < house.rows() && column < house.columns() && house(row, column) == kEmpty;
}

/// A diagonal push onto a cell also sweeps the cells above it and to its left.
bool fits_diagonally(GridView house, std::size_t row, std::size_t column) {
  return is_free(house, row, column) && is_free(house, row - 1, column) &&
         is_free(house, row, column - 1);
}

enum class Lying { horizontal, vertical, diagonal };

struct FrontEnd {
  std::size_t row;
  std::size_t column;
  Lying lying;
};

}  // namespace

std::vector<Counts> top_row_counts(GridView house) {
  std::vector<Counts> counts(house.columns());
  for (std::size_t column = 1; is_free(house, 0, column); ++column) counts[column].horizontal = 1;
  return counts;
}

std::vector<Counts> row_counts(GridView house, std::size_t row, std::span<const Counts> above) {
  std::vector<Counts> counts(house.columns());
  // The front end starts in column 1 and never moves left.
  for (std::size_t column = 1; column < house.columns(); ++column) {
    if (!is_free(house, row, column)) continue;
    Counts& here = counts[column];
    here.horizontal = counts[column - 1].horizontal + counts[column - 1].diagonal;
    here.vertical = above[column].vertical + above[column].diagonal;
    if (fits_diagonally(house, row, column)) here.diagonal = above[column - 1].total();
  }
  return counts;
}

mpz_class solve(GridView house) {
  check_arguments(house);
  std::vector<Counts> counts = top_row_counts(house);
  for (std::size_t row = 1; row < house.rows(); ++row) counts = row_counts(house, row, counts);
  return counts.back().total();
}

mpz_class bfs(GridView house) {
  check_arguments(house);
  mpz_class arrivals = 0;
  // Nothing is marked as visited: two sequences that meet are still two sequences.
  std::queue<FrontEnd> pipes;
  for (pipes.push({0, 1, Lying::horizontal}); !pipes.empty(); pipes.pop()) {
    const auto [row, column, lying] = pipes.front();
    if (row + 1 == house.rows() && column + 1 == house.columns()) ++arrivals;
    if (lying != Lying::vertical && is_free(house, row, column + 1)) {
      pipes.push({row, column + 1, Lying::horizontal});
    }
    if (lying != Lying::horizontal && is_free(house, row + 1, column)) {
      pipes.push({row + 1, column, Lying::vertical});
    }
    if (fits_diagonally(house, row + 1, column + 1)) {
      pipes.push({row + 1, column + 1, Lying::diagonal});
    }
  }
  return arrivals;
}

}  // namespace upsolve::pipe
