// What a pipe can do next depends only on its front cell and the way it lies, not on how it got
// there. So three counts a cell are enough, and since no push goes up or left, each cell needs only
// its neighbours to the left, above and above-left.

#include <algorithm>
#include <limits>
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

/// The machine word that GMP converts from.
using Word = unsigned long;

/// A count of the next row adds up at most three counts from each cell of this one.
bool next_row_fits(const Row<Word>& counts) {
  const Word safe = std::numeric_limits<Word>::max() / 3 / counts.size();
  return std::ranges::all_of(counts, [=](const CountsOf<Word>& cell) {
    return std::max({cell.horizontal, cell.vertical, cell.diagonal}) <= safe;
  });
}

Row<mpz_class> widened(const Row<Word>& counts) {
  Row<mpz_class> wide;
  wide.reserve(counts.size());
  for (const auto& cell : counts) wide.push_back({cell.horizontal, cell.vertical, cell.diagonal});
  return wide;
}

}  // namespace

mpz_class solve(GridView house) {
  check_arguments(house);
  std::size_t row = 1;

  // Machine words are several times faster, so they are used for as long as they cannot overflow.
  Row<Word> words = top_row_counts<Word>(house);
  for (Row<Word> next(house.columns()); row < house.rows() && next_row_fits(words); ++row) {
    count_row(house, row, words, next);
    words.swap(next);
  }

  Row<mpz_class> counts = widened(words);
  for (Row<mpz_class> next(house.columns()); row < house.rows(); ++row) {
    count_row(house, row, counts, next);
    counts.swap(next);
  }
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
