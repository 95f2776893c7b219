#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "upsolve/grid.hpp"

namespace upsolve::lab {

/// For each cell, row after row, the second at which a virus gets there.
using DistanceField = std::vector<std::int64_t>;

/// Later than any corridor can make an arrival.
inline constexpr std::int64_t kNever = std::numeric_limits<std::int64_t>::max();

/// Which viruses are activated, as rising positions in the list of viruses.
using Choice = std::vector<std::size_t>;

/// The cells of one kind, as positions in room.cells().
std::vector<std::size_t> cells_of(GridView room, int kind);

/// How the viruses on the `sources` cells spread, all at once.
DistanceField spread(GridView room, std::span<const std::size_t> sources);

Choice first_choice(std::size_t active);

/// Steps to the next choice in dictionary order. False after the last.
bool next_choice(Choice& choice, std::size_t virus_count);

/// The second at which a choice fills the last empty cell, or kNever. There is one field a virus.
std::int64_t time_to_fill(std::span<const std::size_t> empty_cells,
                          std::span<const DistanceField> fields, const Choice& choice);

}  // namespace upsolve::lab
