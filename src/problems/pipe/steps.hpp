#pragma once

#include <gmpxx.h>

#include <span>
#include <vector>

#include "upsolve/grid.hpp"

namespace upsolve::pipe {

/// How many push sequences bring the front end to one cell, by the way that the pipe then lies.
struct Counts {
  mpz_class horizontal;
  mpz_class vertical;
  mpz_class diagonal;

  mpz_class total() const { return horizontal + vertical + diagonal; }
};

std::vector<Counts> top_row_counts(GridView house);

/// The counts of a lower row, from those of the row above it.
std::vector<Counts> row_counts(GridView house, std::size_t row, std::span<const Counts> above);

}  // namespace upsolve::pipe
