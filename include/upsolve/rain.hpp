#pragma once

#include <cstdint>
#include <span>

namespace upsolve::rain {

/// Cells of water that stay on the columns. O(n) time, O(1) space.
/// Throws std::invalid_argument on a negative height, or on more than 2^32 columns.
std::int64_t solve(std::span<const int> heights);

/// The same answer, by looking left and right from each column. O(n^2) time.
std::int64_t scan(std::span<const int> heights);

}  // namespace upsolve::rain
